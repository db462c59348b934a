import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Injectable } from '@nestjs/common';
import { HttpAdapterHost, type AbstractHttpAdapter } from '@nestjs/core';
import { addressForPhones, currentNetwork, isInContainer } from './network';

export abstract class AddressOptions {
  /** An origin, unless it is missing or empty. */
  abstract readonly publicUrl?: string;
}

/** Where phones reach the server, or why that is not known. */
export type ForPhones =
  { readonly origin: string } | { readonly origin: null; readonly reason: 'loopback' | 'container' | 'no-network' };

/** Where the listening server can be reached. */
@Injectable()
export class Addresses {
  constructor(
    private readonly host: HttpAdapterHost<AbstractHttpAdapter<Server>>,
    private readonly options: AddressOptions,
  ) {}

  get local(): string {
    return `http://127.0.0.1:${this.bound().port}`;
  }

  get public(): string | null {
    const { publicUrl = '' } = this.options;
    return publicUrl === '' ? null : publicUrl;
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

  private bound(): AddressInfo {
    const address = this.host.httpAdapter.getHttpServer().address();
    if (typeof address !== 'object' || !address) throw new Error('The server is not listening.');
    return address;
  }
}
