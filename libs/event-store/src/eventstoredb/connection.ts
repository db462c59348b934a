import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { EventStoreDBClient } from '@eventstore/db-client';
import { StoreUnavailable } from '../errors';
import type { Address } from './address';
import { ClientSession } from './client-session';
import { isRefusal, leaderNamedBy, NoAnswer, unavailable } from './failures';

const ATTEMPTS = 5;

/** It may be run several times. A long read calls `progress` to show that the server is still answering. */
export type Call<Result> = (session: ClientSession, progress: () => void) => Promise<Result>;

/** Doubles up to a cap. The jitter keeps many instances from returning to a restarted server together. */
export function backOffMs(failures: number): number {
  return Math.min(25 * 2 ** failures, 2000) * (0.75 + Math.random() / 2);
}

export class Connection {
  private current: ClientSession | undefined;
  private leader: string | undefined;
  private closed = false;

  constructor(
    private readonly Client: typeof EventStoreDBClient,
    readonly address: Address,
    readonly timeoutMs: number,
  ) {}

  session(): ClientSession {
    if (this.closed) throw this.closedError();
    const address = this.leader ? { ...this.address, scheme: 'esdb', hosts: this.leader } : this.address;
    return (this.current ??= new ClientSession(this.Client, address, this.timeoutMs));
  }

  /** The next session goes to the leader that the failure names, or else starts again from the configured hosts. */
  abandon(session: ClientSession, failure: unknown): void {
    if (session !== this.current) return;
    this.current = undefined;
    this.leader = leaderNamedBy(failure);
    session.close(failure);
  }

  /** Rejects only with `StoreUnavailable`. Slow failures have their own allowance, as each keeps a player waiting. */
  async call<Result>(call: Call<Result>, slowRetries = 1): Promise<Result> {
    let slowFailures = 0;
    for (let attempts = 1; ; attempts++) {
      const session = this.session();
      const began = performance.now();
      try {
        return await this.attempt(session, call);
      } catch (error) {
        if (isRefusal(error)) throw unavailable(this.address, error);
        this.abandon(session, error);
        if (performance.now() - began > this.timeoutMs / 2) slowFailures++;
        if (attempts === ATTEMPTS || slowFailures > slowRetries) throw unavailable(this.address, error);
        await sleep(backOffMs(attempts));
      }
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    if (this.current) this.abandon(this.current, this.closedError());
    // A session lets go of its channel one turn after it is closed.
    await nextTurn();
  }

  private attempt<Result>(session: ClientSession, call: Call<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      let settled = false;
      const settle = (): void => {
        settled = true;
        clearTimeout(timer);
        stopListening();
      };
      const fail = (reason: unknown): void => {
        settle();
        // oxlint-disable-next-line typescript/prefer-promise-reject-errors -- passed on as the client gave it
        reject(reason);
      };
      const timer = setTimeout(() => fail(new NoAnswer(this.timeoutMs)), this.timeoutMs);
      const stopListening = session.onClose(fail);

      session.ready
        .then(async () => {
          if (settled) return;
          resolve(await call(session, () => settled || timer.refresh()));
          settle();
        })
        .catch(fail);
    });
  }

  private closedError(): StoreUnavailable {
    return new StoreUnavailable(`The connection to EventStoreDB at ${this.address.hosts} is closed.`);
  }
}
