import type { AppendResult, JSONEventData } from '@eventstore/db-client';
import { DELETIONS, encodeDeletion } from '../deletions';
import { decodeData, encodeAppend } from '../encoding';
import { AppendTooLarge, StoreUnavailable, WrongRevision } from '../errors';
import {
  EventStore,
  NO_STREAM,
  type Appended,
  type Deletion,
  type Follower,
  type Following,
  type NewRecord,
  type StoredRecord,
} from '../event-store';
import { deadlineOf, parseAddress } from './address';
import { Connection, type Call } from './connection';
import { isLeaderless, isRefusedAs } from './failures';
import { LogEnd } from './log-end';
import { Namespace } from './namespace';
import { readAllBackwards, readStream } from './reading';
import { Subscription } from './subscription';
import { tombstoneAll } from './tombstones';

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
    const store = new EventStoreDbStore(connection, namespace);
    try {
      await reachLeader(connection, leaderWaitMs);
      await store.learnDeletions();
    } catch (error) {
      await store.close();
      throw error;
    }
    // An instance may have been killed halfway through. The streams read as deleted even if this fails again.
    await tombstoneAll(connection, namespace.deletions.lastNames).catch(() => undefined);
    return store;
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
      result = await this.callOn(
        stream,
        (name) =>
          ({ client, callOptions }) =>
            client.appendToStream(name, events, {
              ...callOptions,
              expectedRevision: expectedRevision === NO_STREAM ? 'no_stream' : BigInt(expectedRevision),
            }),
      );
    } catch (error) {
      if (isRefusedAs(error, 'wrong-expected-version')) throw new WrongRevision(stream, expectedRevision);
      if (isRefusedAs(error, 'maximum-append-size-exceeded')) throw new AppendTooLarge(bytes);
      throw error;
    }

    const revision = expectedRevision + records.length;
    const position = result.position ? Number(result.position.commit) : await this.positionOf(stream, revision);
    this.expect(position);
    return { revision, position };
  }

  /** The record decides, and the tombstones follow it. Only the last deletion can lack any, as each finishes the one before. */
  async deleteStreams(deletion: Deletion): Promise<number> {
    const records = encodeDeletion(deletion).map(({ id, type, json }) => ({ id, type, data: decodeData(json) }));
    const finishLast = async (): Promise<number> => {
      await this.learnDeletions();
      const { count, lastNames } = this.namespace.deletions;
      await tombstoneAll(this.connection, lastNames);
      return count;
    };
    try {
      const { position } = await this.append(DELETIONS, (await finishLast()) - 1, records);
      await finishLast();
      return position;
    } catch (error) {
      if (error instanceof WrongRevision) return this.deleteStreams(deletion);
      throw error;
    }
  }

  async read(stream: string, from: number, limit: number): Promise<StoredRecord[]> {
    if (limit <= 0) return [];
    const events = await this.callOn(stream, (name) =>
      readStream(name, Math.max(from, 0), Math.min(limit, Number.MAX_SAFE_INTEGER)),
    );
    return events.flatMap((event) => this.namespace.recordOf(event) ?? []).filter((record) => record.stream === stream);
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

  /** Another instance may have deleted the stream, and so have given it a new name. */
  private async callOn<Result>(stream: string, callFor: (name: string) => Call<Result>): Promise<Result> {
    const name = this.namespace.wireName(stream);
    try {
      return await this.connection.call(callFor(name));
    } catch (error) {
      if (stream === DELETIONS || !isRefusedAs(error, 'stream-deleted')) throw error;
      await this.learnDeletions();
      if (this.namespace.wireName(stream) === name) throw error;
      return this.callOn(stream, callFor);
    }
  }

  private async learnDeletions(): Promise<void> {
    for (const record of await this.read(DELETIONS, this.namespace.deletions.count, Infinity))
      this.namespace.learn(record);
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
