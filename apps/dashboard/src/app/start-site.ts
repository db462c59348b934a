import { startDevice } from '../api/worker';
import { checkBuild, fetchScreensAhead } from '../device/build';
import { credentials } from '../device/credentials';
import { checkPrivacy } from '../device/storage';

/** Long enough for the welcome screen to have the network to itself. */
const AFTER_WELCOME_MS = 1000;

/** Starts the engine, and fetches all that the app needs to open with no network. */
export function startSite(): void {
  const warmUp = (): unknown => Promise.allSettled([checkPrivacy(), startDevice().finally(fetchScreensAhead)]);
  setTimeout(warmUp, credentials.read().length ? 0 : AFTER_WELCOME_MS);
  addEventListener('online', fetchScreensAhead);
  // An installed app may stay open for weeks.
  document.addEventListener('visibilitychange', checkBuild);
}
