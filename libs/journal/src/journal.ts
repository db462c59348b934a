import { randomBytes } from 'node:crypto';
import { NO_STREAM, StoreFull, StoreUnavailable, WrongRevision, type EventStore } from '@debrief/event-store';
import { digest, FORMAT, seal } from '@debrief/timeline';
import { Mutex } from 'async-mutex';
import type { Statement } from 'better-sqlite3';
import { v4 as uuid } from 'uuid';
import { Failure } from './failure';
import { say } from './locales/say';
import type { Projection, Projector } from './projector';
import type { ReadModel } from './read-model';
import { recordedOf, type Body, type Recorded, type StreamKind } from './recorded';
import { RowCache } from './row-cache';

export interface Commit<Of extends Body> {
  readonly kind: StreamKind<Of>;
  readonly id: string;
  readonly by: string | null;
  readonly commandId: string | null | undefined;
  /** What was asked, to tell a resend from another command under the same `commandId`. */
  readonly request: unknown;

  /** Reads the projections, and returns what to append or throws. It runs again after a lost race. */
  decide(now: Date): NoInfer<Of>;
  /** Takes out of a body what must stay out of the hash chain. The secret is stored beside it. */
  conceal?(body: NoInfer<Of>): { readonly body: NoInfer<Of>; readonly secret: object | null };
}

type End = Pick<Recorded, 'version' | 'hash'>;

const ATTEMPTS = 10;
const ENDS_KEPT = 2000;
const FAILED_AHEAD = new StoreUnavailable('The append before this one to its stream failed.');

/** Turns a command into one hash-chained append, exactly once, and waits until the projections show it. */
export class Journal implements Projection {
  private readonly queues = new Map<string, Mutex>();
  private readonly ends: RowCache<End>;
  private readonly selectEnd: Statement<[string], End>;
  private readonly selectCommand: Statement<[string, string], { version: number }>;
  private readonly insertCommand: Statement<[string, string, number]>;

  constructor(
    private readonly store: EventStore,
    private readonly projector: Projector,
    private readonly readModel: ReadModel,
  ) {
    readModel.define(`
      CREATE TABLE IF NOT EXISTS streams (stream TEXT PRIMARY KEY, version INTEGER, hash TEXT) WITHOUT ROWID;
      CREATE TABLE IF NOT EXISTS commands (
        stream TEXT, key TEXT, version INTEGER, PRIMARY KEY (stream, key)
      ) WITHOUT ROWID`);
    this.selectEnd = readModel.prepare('SELECT version, hash FROM streams WHERE stream = ?');
    const replaceEnd = readModel.prepare<[string, number, string]>('REPLACE INTO streams VALUES (?, ?, ?)');
    this.ends = new RowCache(projector, {
      most: ENDS_KEPT,
      write: (stream, { version, hash }) => replaceEnd.run(stream, version, hash),
    });
    this.selectCommand = readModel.prepare('SELECT version FROM commands WHERE stream = ? AND key = ?');
    this.insertCommand = readModel.prepare('INSERT INTO commands VALUES (?, ?, ?)');
    projector.register(this);
  }

  apply({ stream, version, hash, command }: Recorded): void {
    this.ends.set(stream, { version, hash });
    if (command) this.insertCommand.run(stream, command.key, version);
  }

  /** The caller has caught up with the log, as authenticating does. A resend gets the entry of the first sending. */
  async commit<Of extends Body>(commit: Commit<Of>): Promise<Recorded<Of>> {
    const stream = commit.kind.streamOf(commit.id);
    const queue = this.queues.get(stream) ?? new Mutex(FAILED_AHEAD);
    this.queues.set(stream, queue);
    try {
      return await queue.runExclusive(() =>
        this.commitInTurn(stream, commit).catch((error: unknown) => {
          // Each command in the queue would wait out the same silence in its turn.
          if (error instanceof StoreUnavailable && !(error instanceof StoreFull)) queue.cancel();
          throw error;
        }),
      );
    } finally {
      if (!queue.isLocked()) this.queues.delete(stream);
    }
  }

  private async commitInTurn<Of extends Body>(stream: string, commit: Commit<Of>): Promise<Recorded<Of>> {
    const { by, commandId, request } = commit;

    const key = commandId == null ? null : short(by, commandId);
    // A request may hold a secret, and its commandId may be easy to guess. Format 1 did without the salt.
    const asked = (salt?: string): string => short(commandId, request, ...(salt ? [salt] : []));

    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      await this.projector.recover();
      const done = key && this.selectCommand.get(stream, key);
      if (done) return this.firstResult(commit.kind, stream, done.version, asked);

      const end = this.ends.get(stream, () => this.selectEnd.get(stream));
      if (end && this.readModel.isOnTrust()) await this.confirm(stream, end);
      const now = new Date();
      const decided = commit.decide(now);
      const { body, secret: value } = commit.conceal?.(decided) ?? { body: decided, secret: null };
      const secret = value && { salt: randomBytes(16).toString('hex'), value };
      const command = key ? { key, request: asked(secret?.salt) } : undefined;
      const unsealed = { format: FORMAT, at: now.toISOString(), by, command, secret: secret ?? undefined, body };
      const entry = seal(stream, end?.hash ?? null, unsealed);
      try {
        // The id follows from the entry, so that the store knows an append that is sent again.
        const record = { id: uuid({ random: Buffer.from(entry.hash, 'hex') }), type: body.type, data: entry };
        const { position, revision } = await this.store.append(stream, end ? end.version - 1 : NO_STREAM, [record]);
        await this.projector.reach(position);
        return { stream, version: revision + 1, ...entry };
      } catch (error) {
        if (!(error instanceof WrongRevision)) throw error;
        await this.projector.catchUp();
      }
    }
    throw new Failure('CONFLICT', say('journal.busy'));
  }

  /** A hash that a failing disk has changed must not be sealed into the log. */
  private async confirm(stream: string, { version, hash }: End): Promise<void> {
    const [last] = (await this.store.read(stream, version - 1, 1)).map(recordedOf);
    if (last?.hash !== hash) throw new StoreUnavailable(`The projections of ${stream} differ from the log.`);
  }

  private async firstResult<Of extends Body>(
    kind: StreamKind<Of>,
    stream: string,
    version: number,
    asked: (salt?: string) => string,
  ): Promise<Recorded<Of>> {
    const [first] = (await this.store.read(stream, version - 1, 1)).map(recordedOf);
    const salt = first?.format === 1 ? undefined : first?.secret?.salt;
    if (first && kind.holds(first) && first.command?.request === asked(salt)) return first;
    throw new Failure('CONFLICT', say('journal.command-id-taken'));
  }
}

function short(...parts: unknown[]): string {
  return digest(...parts).slice(0, 32);
}
