import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** This file runs from dist/apps/api/src, or from the bundle beside that. */
const root = join(__dirname, '..', '..', '..', '..');
const manifest: unknown = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

export const dashboardFolder = join(root, 'apps', 'dashboard', 'dist');
export const version = String(manifest instanceof Object && 'version' in manifest && manifest.version);
