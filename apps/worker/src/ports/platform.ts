import { setPlatform, type Cryptography } from '@debrief/platform';
import { ed25519 } from '@noble/curves/ed25519.js';
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, randomBytes } from '@noble/hashes/utils.js';
import { base64, base64urlnopad, hex } from '@scure/base';
import { str as crc32 } from 'crc-32';
import { gunzip } from './gzip';

/** The one in `@noble` copies and wipes what it encodes, which takes as long as hashing it. */
const encoder = new TextEncoder();
const utf8ToBytes = (text: string): Uint8Array => encoder.encode(text);

const encodings = { hex, base64url: base64urlnopad };

/** In DER, an Ed25519 key is a fixed prefix and then its 32 bytes (RFC 8410). */
const PUBLIC_PREFIX = hex.decode('302a300506032b6570032100');
const PRIVATE_PREFIX = hex.decode('302e020100300506032b657004220420');

const toDer = (prefix: Uint8Array, key: Uint8Array): string => base64.encode(concatBytes(prefix, key));
const fromDer = (prefix: Uint8Array, key: string): Uint8Array => base64.decode(key).subarray(prefix.length);

/** WebCrypto will not do: it is asynchronous, and is missing on plain HTTP. */
const crypto: Cryptography = {
  sha256: (data) => hex.encode(sha256(typeof data === 'string' ? utf8ToBytes(data) : data)),
  createSha256() {
    const hash = sha256.create();
    return { update: (text) => hash.update(utf8ToBytes(text)), digest: () => hex.encode(hash.digest()) };
  },
  hmacSha256: (key, text, encoding) => encodings[encoding].encode(hmac(sha256, utf8ToBytes(key), utf8ToBytes(text))),
  crc32,
  random: (length, encoding) => encodings[encoding].encode(randomBytes(length)),
  newSigningKey() {
    const { publicKey, secretKey } = ed25519.keygen();
    return { publicKey: toDer(PUBLIC_PREFIX, publicKey), privateKey: toDer(PRIVATE_PREFIX, secretKey) };
  },
  sign: (text, key) => base64.encode(ed25519.sign(utf8ToBytes(text), fromDer(PRIVATE_PREFIX, key))),
  verify(text, signature, publicKey) {
    try {
      const key = fromDer(PUBLIC_PREFIX, publicKey);
      return (
        toDer(PUBLIC_PREFIX, key) === publicKey && ed25519.verify(base64.decode(signature), utf8ToBytes(text), key)
      );
    } catch {
      return false;
    }
  },
};

/** A message is the quickest way round the event loop: a timer waits 4 ms, and far longer in the background. */
function eventLoopTurns(): () => Promise<void> {
  const { port1, port2 } = new MessageChannel();
  const waiting: (() => void)[] = [];
  port1.onmessage = () => waiting.shift()?.();
  return () =>
    new Promise((resolve) => {
      waiting.push(resolve);
      port2.postMessage(null);
    });
}

export function setBrowserPlatform(): void {
  setPlatform({ crypto, log: { warn: console.warn, fault: console.warn }, yieldToEventLoop: eventLoopTurns(), gunzip });
}
