import { createHash, createPrivateKey, createPublicKey, generateKeyPairSync, sign, verify } from 'node:crypto';
import { digest } from '@debrief/timeline';
import type { Statement } from './certificate';

/** Ed25519, as DER in base64. */
export interface SigningKey {
  readonly publicKey: string;
  readonly privateKey: string;
}

const bytes = (base64: string): Buffer => Buffer.from(base64, 'base64');
const signed = (statement: unknown): Buffer => Buffer.from(digest('debrief certificate', statement));

export function newSigningKey(): SigningKey {
  const { publicKey, privateKey } = generateKeyPairSync('ed25519');
  return {
    publicKey: publicKey.export({ type: 'spki', format: 'der' }).toString('base64'),
    privateKey: privateKey.export({ type: 'pkcs8', format: 'der' }).toString('base64'),
  };
}

/** The first half of the key's SHA-256, in groups that can be read aloud. */
export function fingerprintOf(publicKey: string): string {
  return createHash('sha256')
    .update(bytes(publicKey))
    .digest('hex')
    .slice(0, 32)
    .replace(/.{4}(?!$)/g, '$&-');
}

export function signatureOf(statement: Statement, { privateKey }: SigningKey): string {
  const key = createPrivateKey({ key: bytes(privateKey), type: 'pkcs8', format: 'der' });
  return sign(null, signed(statement), key).toString('base64');
}

export function isSigned(statement: unknown, signature: string, publicKey: string): boolean {
  try {
    const key = createPublicKey({ key: bytes(publicKey), type: 'spki', format: 'der' });
    return key.asymmetricKeyType === 'ed25519' && verify(null, signed(statement), key, bytes(signature));
  } catch {
    return false;
  }
}
