import type { Server } from 'node:net';
import { addressForPhones, currentNetwork, isInContainer } from './network';

export interface AddressOptions {
  /** An origin, unless it is missing or empty. */
  readonly publicUrl?: string;
}

/** Where phones reach the server, or why that is not known. */
export type ForPhones =
  { readonly origin: string } | { readonly origin: null; readonly reason: 'loopback' | 'container' | 'no-network' };

export function forPhones(server: Server, { publicUrl }: AddressOptions): ForPhones {
  if (publicUrl) return { origin: publicUrl };
  const bound = server.address();
  if (typeof bound !== 'object' || bound?.address !== '0.0.0.0') return { origin: null, reason: 'loopback' };
  // A container sees neither its host's address nor the port that is published there.
  if (isInContainer()) return { origin: null, reason: 'container' };
  const found = addressForPhones(currentNetwork());
  return found ? { origin: `http://${found}:${bound.port}` } : { origin: null, reason: 'no-network' };
}
