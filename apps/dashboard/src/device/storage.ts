import { sharedValue } from './shared-value';
import { stored } from './stored';

/** What the browser says of keeping this site's data. Undefined until it has been asked. */
export const durability = sharedValue<'kept' | 'may-be-cleared' | 'private' | undefined>(undefined);

/** A private window has storage of its own, so it never finds this set. */
const isOrdinary = stored('ordinaryWindow', (value): value is boolean => value === true, false);

/** No browser says that a window is private, so this goes by signs. In Chromium it times the disk for a second. */
export async function checkPrivacy(): Promise<void> {
  if (isOrdinary.read() || matchMedia('(display-mode: standalone)').matches) return;
  const { detectIncognito } = await import('detectincognitojs');
  if ((await detectIncognito()).isPrivate) durability.write('private');
  else isOrdinary.write(true);
}

/** Some browsers ask the player, so it waits until there is a squad to keep. Plain HTTP cannot ask at all. */
export async function askToKeepData(): Promise<void> {
  const isKept = isSecureContext && 'storage' in navigator && (await navigator.storage.persist().catch(() => false));
  if (durability.read() !== 'private') durability.write(isKept ? 'kept' : 'may-be-cleared');
}
