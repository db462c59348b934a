import type { AppendResult, JSONEventData } from '@eventstore/db-client';
import { decodeData, encodeAppend } from '../encoding';
import { AppendTooLarge, StoreUnavailable, WrongRevision } from '../errors';
import {
  EventStore,
  NO_STREAM,
  type Appended,
  type Follower,
  type Following,
  type NewRecord,
  type StoredRecord,
} from '../event-store';
import { deadlineOf, parseAddress } from './address';
import { Connection } from './connection';
import { isLeaderless, kindOf } from './failures';
import { LogEnd } from './log-end';
import { Namespace } from './namespace';
import { readAllBackwards, readStream } from './reading';
import { Subscription } from './subscription';

/** The nodes of a starting cluster pass their health check seconds before they have elected a leader. */
async function reachLeader(connection: Connection, waitMs: number): Promise<void> {
  const deadline = performance.now() + waitMs;
  for (;;) {
    try {
      // The client connects lazily. This read proves the address, the leader and our right to `$all`.
      await connection.call(readAllBackwards('end', 1), 0);
      return;
    } catch (error) {
      // A call backs off between its tries, so this loop needs no pause of its own.
      if (!(error instanceof StoreUnavailable && isLeaderless(error.cause)) || performance.now() > deadline)
        throw error;
    }
  }
}

export class EventStoreDbStore extends EventStore {
  readonly description: string;
  private readonly logEnd: LogEnd;
  private readonly subscriptions = new Set<Subscription>();
  private readonly heartbeat: NodeJS.Timeout;
  private closed = false;

  static async open(
    url: string,
    namespaceName: string,
    timeoutMs: number,
    leaderWaitMs: number,
  ): Promise<EventStoreDbStore> {
    const address = parseAddress(url);
    const namespace = new Namespace(namespaceName);
    // The only import of the client's code, so that an embedded start never loads gRPC.
    const { EventStoreDBClient } = await import('@eventstore/db-client');
    const connection = new Connection(EventStoreDBClient, address, deadlineOf(address) ?? timeoutMs);
    try {
      await reachLeader(connection, leaderWaitMs);
    } catch (error) {
      await connection.close();
      throw error;
    }
    return new EventStoreDbStore(connection, namespace);
  }

  private constructor(
    private readonly connection: Connection,
    private readonly namespace: Namespace,
  ) {
    super();
    this.description = `EventStoreDB at ${connection.address.hosts}`;
    this.logEnd = new LogEnd(connection, namespace);
    // On an instance where people only watch, nothing else would show that a subscription has died.
    this.heartbeat = setInterval(() => {
      if (this.subscriptions.size) this.lastPosition().catch(() => undefined);
    }, connection.timeoutMs).unref();
  }

  async append(stream: string, expectedRevision: number, newRecords: readonly NewRecord[]): Promise<Appended> {
    const { records, bytes } = encodeAppend(expectedRevision, newRecords);
    const events = records.map(({ id, type, json, metadata }): JSONEventData => ({
      id,
      type,
      contentType: 'application/json',
      data: decodeData(json),
      metadata: metadata && { ...metadata },
    }));

    let result: AppendResult;
    try {
      // The same ids at the same exact revision make a resend harmless.
      result = await this.connection.call(({ client, callOptions }) =>
        client.appendToStream(this.namespace.wireName(stream), events, {
          ...callOptions,
          expectedRevision: expectedRevision === NO_STREAM ? 'no_stream' : BigInt(expectedRevision),
        }),
      );
    } catch (error) {
      const kind = error instanceof StoreUnavailable ? kindOf(error.cause) : '';
      if (kind === 'wrong-expected-version') throw new WrongRevision(stream, expectedRevision);
      if (kind === 'maximum-append-size-exceeded') throw new AppendTooLarge(bytes);
      throw error;
    }

    const revision = expectedRevision + records.length;
    const position = result.position ? Number(result.position.commit) : await this.positionOf(stream, revision);
    this.expect(position);
    return { revision, position };
  }

  async read(stream: string, from: number, limit: number): Promise<StoredRecord[]> {
    if (limit <= 0) return [];
    const wireName = this.namespace.wireName(stream);
    const events = await this.connection.call(
      readStream(wireName, Math.max(from, 0), Math.min(limit, Number.MAX_SAFE_INTEGER)),
    );
    return events.flatMap((event) => this.namespace.recordOf(event) ?? []);
  }

  async lastPosition(): Promise<number | null> {
    const position = await this.logEnd.find();
    if (position !== null) this.expect(position);
    return position;
  }

  follow(after: number | null, follower: Follower): Following {
    const subscription = new Subscription(this.connection, this.namespace, after, follower);
    const stop = (): void => {
      subscription.stop();
      this.subscriptions.delete(subscription);
    };
    this.subscriptions.add(subscription);
    if (this.closed) stop();
    return { stop };
  }

  close(): Promise<void> {
    this.closed = true;
    clearInterval(this.heartbeat);
    for (const subscription of this.subscriptions) subscription.stop();
    this.subscriptions.clear();
    return this.connection.close();
  }

  /** The protocol lets a successful append come back without its position. */
  private async positionOf(stream: string, revision: number): Promise<number> {
    const [record] = await this.read(stream, revision, 1);
    if (!record) throw new StoreUnavailable(`${this.description} cannot find an append that it accepted.`);
    return record.position;
  }

  private expect(position: number): void {
    for (const subscription of this.subscriptions) subscription.expect(position);
  }
}
