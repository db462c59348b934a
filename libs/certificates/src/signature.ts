import { platform, type SigningKey } from '@debrief/platform';
import { digest } from '@debrief/timeline';
import type { Statement } from './certificate';

const signedText = (statement: unknown): string => digest('debrief certificate', statement);

export function newSigningKey(): SigningKey {
  return platform.crypto.newSigningKey();
}

/** The first half of the key's SHA-256, in groups that can be read aloud. */
export function fingerprintOf(publicKey: string): string {
  const hash = platform.crypto.sha256(Uint8Array.from(atob(publicKey), (byte) => byte.charCodeAt(0)));
  return hash.slice(0, 32).replace(/.{4}(?!$)/g, '$&-');
}

export function signatureOf(statement: Statement, { privateKey }: SigningKey): string {
  return platform.crypto.sign(signedText(statement), privateKey);
}

export function isSigned(statement: unknown, signature: string, publicKey: string): boolean {
  return platform.crypto.verify(signedText(statement), signature, publicKey);
}
