import type { AllStreamResolvedEvent } from '@eventstore/db-client';
import type { Follower, StoredRecord } from '../event-store';
import type { ClientSession } from './client-session';
import { backOffMs, type Connection } from './connection';
import { isRefusal, NoAnswer } from './failures';
import type { Namespace } from './namespace';
import { toPosition } from './reading';

const BATCH_RECORDS = 500;

/** One follower's filtered subscription to `$all`, renewed from the last record whenever it breaks. */
export class Subscription {
  private batch: StoredRecord[] = [];
  private failures = 0;
  private stopped = false;
  /** The newest position that is known to exist. */
  private awaited = -1;
  private session: ClientSession | undefined;
  private unsubscribe: (() => void) | undefined;
  private silence: NodeJS.Timeout | undefined;
  private renewal: NodeJS.Timeout | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly namespace: Namespace,
    private position: number | null,
    private readonly follower: Follower,
  ) {
    this.renewIn(0);
  }

  /** A quiet subscription and a dead one look alike, until we learn of a record that it should bring. */
  expect(position: number): void {
    this.awaited = Math.max(this.awaited, position);
    if (this.isBehind()) this.startTimer();
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.renewal);
    this.detach();
  }

  private renewIn(delayMs: number): void {
    this.renewal = setTimeout(() => {
      try {
        this.subscribe(this.connection.session());
      } catch (error) {
        this.broke(error);
      }
    }, delayMs);
  }

  private subscribe(session: ClientSession): void {
    // A call that we have left may still report what it had buffered.
    let attached = true;
    const whileAttached =
      <Value>(handle: (value: Value) => void) =>
      (value: Value): void => {
        if (attached) handle(value);
      };
    const heard = (): void => {
      if (attached) this.heard();
    };
    const broke = whileAttached((error: unknown) => this.broke(error));

    const call = session.client.subscribeToAll({
      ...session.callOptions,
      fromPosition: this.position === null ? 'start' : toPosition(this.position),
      // A checkpoint can overtake buffered events, so it counts as a sign of life and never as a place to resume.
      filter: {
        filterOn: 'streamName',
        prefixes: [this.namespace.prefix],
        checkpointInterval: 8,
        checkpointReached: heard,
      },
    });
    call.on('confirmation', heard);
    call.on('caughtUp', () => (this.failures = 0));
    call.on('data', whileAttached(this.collect.bind(this)));
    call.on('error', broke);
    call.on('end', () => broke(new Error('the server ended the subscription')));
    const stopListening = session.onClose(broke);

    this.session = session;
    this.unsubscribe = () => {
      attached = false;
      stopListening();
      call.unsubscribe().catch(() => undefined);
    };
    this.startTimer();
  }

  private collect({ event }: AllStreamResolvedEvent): void {
    const record = this.namespace.recordOf(event);
    if (record) {
      this.namespace.learn(record);
      this.position = record.position;
      this.failures = 0;
      if (this.batch.push(record) === 1) setImmediate(() => this.deliver());
    }
    this.heard();
    if (this.batch.length >= BATCH_RECORDS) this.deliver();
  }

  private deliver(): void {
    const records = this.batch;
    this.batch = [];
    if (this.stopped || records.length === 0) return;
    try {
      this.follower.receive(records);
    } catch (error) {
      this.stop();
      this.follower.fail(error);
    }
  }

  private broke(error: unknown): void {
    const session = this.session;
    this.detach();
    if (session && !isRefusal(error)) this.connection.abandon(session, error);
    this.renewIn(backOffMs(this.failures++));
  }

  private detach(): void {
    this.unsubscribe?.();
    this.unsubscribe = undefined;
    this.session = undefined;
    this.stopTimer();
  }

  private isBehind(): boolean {
    return this.awaited > (this.position ?? -1);
  }

  private heard(): void {
    if (this.isBehind()) this.silence?.refresh();
    else this.stopTimer();
  }

  private startTimer(): void {
    const { timeoutMs } = this.connection;
    if (this.session) this.silence ??= setTimeout(() => this.broke(new NoAnswer(timeoutMs)), timeoutMs);
  }

  private stopTimer(): void {
    clearTimeout(this.silence);
    this.silence = undefined;
  }
}
