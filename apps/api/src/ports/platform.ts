import {
  createHash,
  createHmac,
  createPublicKey,
  generateKeyPairSync,
  hash,
  randomBytes,
  sign,
  verify,
} from 'node:crypto';
import { pipeline } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { crc32, createGunzip } from 'node:zlib';
import { setPlatform, type Cryptography, type Log } from '@debrief/platform';

const bytes = (base64: string): Buffer => Buffer.from(base64, 'base64');

const crypto: Cryptography = {
  sha256: (data) => hash('sha256', data),
  createSha256: () => createHash('sha256'),
  hmacSha256: (key, text, encoding) => createHmac('sha256', key).update(text).digest(encoding),
  crc32,
  random: (length, encoding) => randomBytes(length).toString(encoding),
  newSigningKey() {
    const { publicKey, privateKey } = generateKeyPairSync('ed25519');
    return {
      publicKey: publicKey.export({ type: 'spki', format: 'der' }).toString('base64'),
      privateKey: privateKey.export({ type: 'pkcs8', format: 'der' }).toString('base64'),
    };
  },
  sign: (text, key) =>
    sign(null, Buffer.from(text), { key: bytes(key), type: 'pkcs8', format: 'der' }).toString('base64'),
  verify(text, signature, publicKey) {
    try {
      const key = createPublicKey({ key: bytes(publicKey), type: 'spki', format: 'der' });
      return key.asymmetricKeyType === 'ed25519' && verify(null, Buffer.from(text), key, bytes(signature));
    } catch {
      return false;
    }
  },
};

export function setNodePlatform(log: Log): void {
  setPlatform({
    crypto,
    log,
    yieldToEventLoop: () => setImmediate(),
    // A failure reaches the reader through the stream that it reads, so the callback has nothing to do.
    gunzip: (chunks) => pipeline(chunks, createGunzip({ chunkSize: 1 << 16 }), () => undefined),
  });
}
