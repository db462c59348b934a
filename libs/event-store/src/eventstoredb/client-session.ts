import type { BaseOptions, EventStoreDBClient } from '@eventstore/db-client';
import { StoreUnavailable } from '../errors';
import { oneLine } from '../unknown-values';
import { connectionString, type Address } from './address';

/**
 * One client on one channel, used until something fails and then thrown away. The client cannot be left to mend
 * itself: it never gives up on a silent channel.
 */
export class ClientSession {
  readonly client: EventStoreDBClient;
  /** Only the leader is sure to have every event, and a stale read would make a command decide on an old state. */
  readonly callOptions: BaseOptions;
  /** Settles once discovery has chosen a node. */
  readonly ready: Promise<{ close(): void }>;
  private readonly closeListeners = new Set<(reason: unknown) => void>();

  constructor(Client: typeof EventStoreDBClient, address: Address, timeoutMs: number) {
    try {
      this.client = Client.connectionString(connectionString(address));
    } catch (cause) {
      throw new StoreUnavailable(`The EventStoreDB URL has a bad setting: ${oneLine(cause)}.`, { cause });
    }
    this.callOptions = { requiresLeader: true, deadline: timeoutMs, credentials: address.credentials };

    // These three members are protected, and version 6.2 has no public way to do the same.
    // BatchAppend shares its pending calls across the process: after one duplex fails, a reply on another throws
    // where nobody can catch it. Claiming no features gives each append its own call, with an enforced deadline.
    // Passing `credentials` does that too, but a URL may name no user, and over TLS a made-up one would be refused.
    this.client['supports'] = () => Promise.resolve(false);
    // Left alone, the client closes its channel under calls that are starting, which is as uncatchable.
    this.client['handleError'] = () => Promise.resolve();
    // `dispose` leaves the channel open, so each failure would leak a connection.
    this.ready = this.client['getChannel']();
    this.ready.catch(() => undefined);
  }

  /** The client reports no error for a call that it cancels, so calls listen here. Returns how to stop listening. */
  onClose(listener: (reason: unknown) => void): () => void {
    this.closeListeners.add(listener);
    return () => this.closeListeners.delete(listener);
  }

  close(reason: unknown): void {
    for (const listener of this.closeListeners) listener(reason);
    this.closeListeners.clear();
    // Deferred, so that calls that are just starting exist by then and are cancelled with the rest.
    setImmediate(() => {
      void this.client.dispose();
      this.ready.then((channel) => channel.close()).catch(() => undefined);
    });
  }
}
