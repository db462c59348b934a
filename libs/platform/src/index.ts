/** Ed25519, as DER in base64: SPKI for the public key, and PKCS #8 for the private one. */
export interface SigningKey {
  readonly publicKey: string;
  readonly privateKey: string;
}

export interface Hash {
  update(text: string): unknown;
  digest(encoding: 'hex'): string;
}

/** All of it is synchronous, because rules draw cards and the journal chains records without waiting. */
export interface Cryptography {
  /** In hex. */
  sha256(data: string | Uint8Array): string;
  /** For a text that comes in pieces. */
  createSha256(): Hash;
  hmacSha256(key: string, text: string, encoding: 'hex' | 'base64url'): string;
  crc32(text: string): number;
  random(bytes: number, encoding: 'hex' | 'base64url'): string;
  newSigningKey(): SigningKey;
  /** A signature is in base64. */
  sign(text: string, privateKey: string): string;
  /** False also for a malformed key or signature. */
  verify(text: string, signature: string, publicKey: string): boolean;
}

export interface Log {
  readonly warn: (message: string, error?: unknown) => void;
  /** For an error that nothing expected. */
  readonly fault: (error: unknown) => void;
}

/** What Node and a browser each do in their own way. It is the same for a whole process, so it is not injected. */
export interface Platform {
  readonly crypto: Cryptography;
  readonly log: Log;
  /** Resolves once the event loop has served whatever else was waiting. */
  yieldToEventLoop(): Promise<void>;
  /** Fails with zlib's `code`: `Z_BUF_ERROR` for input that is cut short. */
  gunzip(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array>;
}

export let platform: Platform;

/** A host calls this before it uses any lib. */
export function setPlatform(given: Platform): void {
  platform = given;
}

/** In UTF-8. */
export function byteLength(text: string): number {
  return new TextEncoder().encode(text).length;
}
