import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { revive } from '@debrief/journal';

/** This file runs from dist/apps/api/src. */
const root = join(__dirname, '..', '..', '..', '..');

export const dashboardFolder = join(root, 'apps', 'dashboard', 'dist');
export const { version } = revive<{ version: string }>(readFileSync(join(root, 'package.json'), 'utf8'));
