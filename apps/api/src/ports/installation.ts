import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** This file runs from dist/apps/api/src/ports, or from dist/apps/api/bundle. */
const root = __dirname.slice(0, __dirname.lastIndexOf(join('dist', 'apps', 'api')));
const manifest: unknown = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

export const dashboardFolder = join(root, 'apps', 'dashboard', 'dist');
export const version = String(manifest instanceof Object && 'version' in manifest && manifest.version);
