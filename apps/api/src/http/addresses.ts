import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { Injectable } from '@nestjs/common';
import { HttpAdapterHost, type AbstractHttpAdapter } from '@nestjs/core';

/** Where the listening server can be reached. */
@Injectable()
export class Addresses {
  constructor(private readonly host: HttpAdapterHost<AbstractHttpAdapter<Server>>) {}

  get local(): string {
    return `http://127.0.0.1:${this.bound().port}`;
  }

  /** Null when it listens on loopback only. A home network's address is preferred to a VPN's or a container's. */
  get lan(): string | null {
    const { address, port } = this.bound();
    if (address !== '0.0.0.0') return null;
    const outward = Object.values(networkInterfaces())
      .flatMap((addresses) => addresses ?? [])
      .filter(({ family, internal }) => family === 'IPv4' && !internal);
    const best = outward.find((each) => each.address.startsWith('192.168.')) ?? outward[0];
    return best ? `http://${best.address}:${port}` : null;
  }

  private bound(): AddressInfo {
    const address = this.host.httpAdapter.getHttpServer().address();
    if (typeof address !== 'object' || !address) throw new Error('The server is not listening.');
    return address;
  }
}
