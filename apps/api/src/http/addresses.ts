import type { AddressInfo, Server } from 'node:net';
import type { Origins } from '@debrief/engine';
import { addressForPhones, currentNetwork, isInContainer } from './network';

export interface AddressOptions {
  /** An origin, unless it is missing or empty. */
  readonly publicUrl?: string;
}

/** Where phones reach the server, or why that is not known. */
export type ForPhones =
  { readonly origin: string } | { readonly origin: null; readonly reason: 'loopback' | 'container' | 'no-network' };

/** Where the listening server can be reached. */
export class Addresses {
  constructor(
    private readonly server: Server,
    private readonly options: AddressOptions,
  ) {}

  get local(): string {
    return `http://127.0.0.1:${this.bound().port}`;
  }

  get origins(): Origins {
    return { lanOrigin: this.forPhones.origin, publicOrigin: this.public };
  }

  get forPhones(): ForPhones {
    if (this.public) return { origin: this.public };
    const { address, port } = this.bound();
    if (address !== '0.0.0.0') return { origin: null, reason: 'loopback' };
    // A container sees neither its host's address nor the port that is published there.
    if (isInContainer()) return { origin: null, reason: 'container' };
    const found = addressForPhones(currentNetwork());
    return found ? { origin: `http://${found}:${port}` } : { origin: null, reason: 'no-network' };
  }

  private get public(): string | null {
    const { publicUrl = '' } = this.options;
    return publicUrl === '' ? null : publicUrl;
  }

  private bound(): AddressInfo {
    const address = this.server.address();
    if (typeof address !== 'object' || !address) throw new Error('The server is not listening.');
    return address;
  }
}
