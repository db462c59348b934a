import { startDevice, whenDeviceIsIdle } from '../api/worker';
import { updateSite } from '../device/build';
import { credentials } from '../device/credentials';
import { keepCredentialsTwice } from '../device/credentials-copy';
import { askToKeepData, checkPrivacy } from '../device/storage';

/** Long enough for the welcome screen to have the network to itself. */
const AFTER_WELCOME_MS = 1000;
/** Safari has been known never to open a database. */
const PATIENCE_MS = 1000;

async function warmUp(): Promise<void> {
  await startDevice().catch(() => undefined);
  // What follows keeps the disk busy, and would slow a request that has waited for the engine.
  await whenDeviceIsIdle();
  updateSite();
  addEventListener('online', updateSite);
  // An installed app may stay open for weeks.
  document.addEventListener('visibilitychange', () => document.hidden || updateSite());
  await checkPrivacy().catch(() => undefined);
}

/**
 * Starts the engine, and then fetches all that the app needs to open with no network. Resolves sooner, once the device
 * knows which squads it has.
 */
export function startSite(): Promise<unknown> {
  // Chromium keeps an installed app's data.
  addEventListener('appinstalled', () => void askToKeepData());
  if (credentials.read().length) void warmUp();
  else setTimeout(() => void warmUp(), AFTER_WELCOME_MS);
  return Promise.race([keepCredentialsTwice(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}
