import { platform } from '@debrief/platform';
import { stringify } from 'safe-stable-stringify';

/** The shape of stored entries. A reader refuses a higher one. */
export const FORMAT = 3;

export interface UnhashedEntry<Body> {
  readonly format: number;
  readonly at: string;
  /** The member who did it; null for whoever holds the data, on the command line. */
  readonly by: string | null;
  /** Digests of the `commandId` and of what it asked, when one was given. */
  readonly command?: { readonly key: string; readonly request: string };
  readonly body: Body;
  /** Enters the hash only as its digest, so a copy can leave it out and still be checked. */
  readonly secret?: { readonly salt: string; readonly value: object };
  /** The digest of a secret that this copy leaves out. */
  readonly commitment?: string;
}

/** One append. Its hash covers all of it, its stream, and the hash of the append before it. */
export interface Entry<Body = { readonly type: string }> extends UnhashedEntry<Body> {
  readonly hash: string;
}

/** SHA-256 of JSON with sorted keys, so that it does not depend on how a store orders them. */
export function digest(...parts: unknown[]): string {
  return platform.crypto.sha256(stringify(parts));
}

export function chainEntry<Body>(stream: string, previous: string | null, entry: UnhashedEntry<Body>): Entry<Body> {
  return Object.assign({}, entry, { hash: hashOf(stream, previous, entry) });
}

export function follows(stream: string, previous: string | null, { hash, ...entry }: Entry<unknown>): boolean {
  return hash === hashOf(stream, previous, entry);
}

/** The entry without its secret. Its hash still checks. */
export function withoutSecret<Of extends UnhashedEntry<unknown>>({ secret, ...entry }: Of): Omit<Of, 'secret'> {
  return secret ? { ...entry, commitment: digest(secret) } : entry;
}

function hashOf(stream: string, previous: string | null, entry: UnhashedEntry<unknown>): string {
  return digest(stream, previous, 'secret' in entry ? withoutSecret(entry) : entry);
}
