import { sharedValue } from './shared-value';

/** What the browser says of keeping this site's data. Undefined until it has been asked. */
export const durability = sharedValue<'kept' | 'may-be-cleared' | 'private' | undefined>(undefined);

/** No browser says that a window is private, so this goes by signs. */
export async function checkPrivacy(): Promise<void> {
  const { detectIncognito } = await import('detectincognitojs');
  if ((await detectIncognito().catch(() => undefined))?.isPrivate) durability.write('private');
}

/** Some browsers ask the player, so it waits until there is a squad to keep. Plain HTTP cannot ask at all. */
export async function askToKeepData(): Promise<void> {
  const isKept = isSecureContext && 'storage' in navigator && (await navigator.storage.persist().catch(() => false));
  if (durability.read() !== 'private') durability.write(isKept ? 'kept' : 'may-be-cleared');
}
