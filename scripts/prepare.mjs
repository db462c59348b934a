// Builds what goes into a package: for `npm pack`, and for an install from a git URL or a folder.
import '../bin/check-node.js';
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { buildApi, buildDashboard, install, perform, root } from './checkout.mjs';

const { env } = process;
const isGlobal = env.npm_config_global === 'true' || env.npm_config_location === 'global';
const isOwnInstall = !isGlobal && env.npm_config_local_prefix === root && !/^(pack|publish)$/.test(env.npm_command);

/**
 * Given a git URL, npm first runs `npm install` in a temporary clone. That inherits `--global`, and so puts a link to
 * the clone where the package is about to be unpacked. The clone is then deleted, and the package with it.
 * `bundleDependencies` makes npm unpack the package before its dependencies, which would be lost the same way.
 */
function undoLinkToClone() {
  const place = join(env.npm_config_global_prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/debrief');
  if (!existsSync(place) || realpathSync(place) !== realpathSync(root)) return;
  unlinkSync(place);
  mkdirSync(place);
}

if (isGlobal && env._PACOTE_NO_PREPARE_) {
  undoLinkToClone();
} else if (!isOwnInstall) {
  await perform(install);
  await perform(buildApi, buildDashboard);
}
