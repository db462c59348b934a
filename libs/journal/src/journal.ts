import { readDeletions, StoreFull, StoreUnavailable, WrongRevision } from '@debrief/event-store';
import { platform } from '@debrief/platform';
import { digest, FORMAT, chainEntry } from '@debrief/timeline';
import { Mutex } from 'async-mutex';
import { damagedAt, Failure } from './failure';
import type { HashChains } from './hash-chains';
import { say } from './locales/say';
import type { Projector } from './projector';
import { isEntry, metadataOf, recordedOf, recordId, type Body, type Recorded, type StreamKind } from './recorded';
import type { Statement } from './sql';

export interface Commit<Of extends Body> {
  readonly kind: StreamKind<Of>;
  readonly id: string;
  readonly squad: string;
  readonly by: string | null;
  readonly commandId: string | null | undefined;
  /** What was asked, to tell a resend from another command under the same `commandId`. */
  readonly request: unknown;

  /** Reads the projections, and returns what to append or throws. It runs again after a lost race. */
  decide(now: Date): NoInfer<Of>;
  /** Takes out of a body what must stay out of the hash chain, and names the record from what is left. */
  conceal?(body: NoInfer<Of>): { readonly type: string; readonly body: NoInfer<Of>; readonly secret: object | null };
}

const ATTEMPTS = 10;
/** The record of a deletion names its streams, and must fit in an append. */
const STREAMS_IN_A_DELETION = 4000;
const FAILED_AHEAD = new StoreUnavailable('The append before this one to its stream failed.');

/** Turns a command into one hash-chained append, exactly once, and waits until the projections show it. */
export class Journal {
  private readonly queues = new Map<string, Mutex>();
  private readonly relaxedSquads = new Set<string>();
  private readonly deleting = new Mutex();
  private readonly selectCommand: Statement<[string, string, string], { version: number }>;

  constructor(private readonly projector: Projector) {
    const { readModel } = projector;
    readModel.define(
      'CREATE TABLE commands (squad TEXT, stream TEXT, key TEXT, version INTEGER, PRIMARY KEY (squad, stream, key)) WITHOUT ROWID',
    );
    this.selectCommand = readModel.prepare('SELECT version FROM commands WHERE squad = ? AND stream = ? AND key = ?');
    const insert = readModel.prepare<[string, string, string, number]>('INSERT INTO commands VALUES (?, ?, ?, ?)');
    projector.register({
      apply: ({ stream, command, version }, squad) => command && insert.run(squad, stream, command.key, version),
    });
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

  /** While the work lasts, the squad's appends need not wait for the disk. It is for records that nobody would miss. */
  async withRelaxedDurability(squad: string, work: () => Promise<void>): Promise<void> {
    this.relaxedSquads.add(squad);
    await work().finally(() => this.relaxedSquads.delete(squad));
  }

  /** Deletes all of a squad's streams, also those that are begun meanwhile. Until its own goes, this can be asked again. */
  deleteSquad(squad: string, command?: string): Promise<void> {
    const { projector } = this;
    const own = `squad-${squad}`;
    const left = (): string[] => [...projector.directory.streamsOf(squad).keys()];
    return this.deleting.runExclusive(async () => {
      await projector.catchUp();
      for (let all = left(); all.length; all = left()) {
        const streams = all.sort((a, b) => Number(a === own) - Number(b === own)).slice(0, STREAMS_IN_A_DELETION);
        const deletion = { squad, at: new Date().toISOString(), streams, ...(streams.includes(own) && { command }) };
        await projector.catchUp(await projector.store.deleteStreams(deletion));
      }
    });
  }

  private async commitInTurn<Of extends Body>(stream: string, commit: Commit<Of>): Promise<Recorded<Of>> {
    const { squad, by, commandId, request } = commit;

    const key = commandId == null ? null : shortDigest(by, commandId);
    // A request may hold a secret, and its commandId may be easy to guess. Format 1 did without the salt.
    const asked = (salt?: string): string => shortDigest(commandId, request, ...(salt ? [salt] : []));

    const hasSquad = ({ ends }: HashChains): boolean => ends.has(`squad-${squad}`);

    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      // The end of the chain comes from the log itself, and never from a projection.
      const chains = await this.projector.open(squad);
      if (chains.broken.has(stream)) throw damagedAt(stream, chains.lengthOf(stream) + 1);
      const done = key && this.selectCommand.get(squad, stream, key);
      if (done) return this.firstResult(commit.kind, stream, done.version, asked);

      const now = new Date();
      const decided = commit.decide(now);
      const { type = decided.type, body = decided, secret: value = null } = commit.conceal?.(decided) ?? {};
      const secret = value && { salt: platform.crypto.random(16, 'hex'), value };
      const command = key ? { key, request: asked(secret?.salt) } : undefined;
      const unhashed = { format: FORMAT, at: now.toISOString(), by, command, secret: secret ?? undefined, body };
      const entry = chainEntry(stream, chains.ends.get(stream)?.hash ?? null, unhashed);
      try {
        const record = { id: recordId(entry), type, data: entry, metadata: metadataOf(stream, squad, entry) };
        const durability = this.relaxedSquads.has(squad) ? 'relaxed' : 'strict';
        const expected = chains.lengthOf(stream) - 1;
        const { position, revision } = await this.projector.store.append(stream, expected, [record], durability);
        await this.projector.catchUp(position);
        if (!hasSquad(await this.projector.open(squad)) && hasSquad(chains)) await this.takeBack(squad);
        return { stream, version: revision + 1, ...entry };
      } catch (error) {
        if (!(error instanceof WrongRevision)) throw error;
        await this.projector.catchUp();
      }
    }
    throw new Failure('CONFLICT', say('journal.busy'));
  }

  /** The squad was deleted while an append was on its way, which may have begun a stream. */
  private async takeBack(squad: string): Promise<never> {
    const deletions = await readDeletions(this.projector.store);
    if (deletions.some((deletion) => deletion.squad === squad)) await this.deleteSquad(squad);
    throw new Failure('NOT_FOUND', say('journal.squad-deleted'));
  }

  private async firstResult<Of extends Body>(
    kind: StreamKind<Of>,
    stream: string,
    version: number,
    asked: (salt?: string) => string,
  ): Promise<Recorded<Of>> {
    const [record] = await this.projector.store.read(stream, version - 1, 1);
    const first = record && isEntry(record.data) ? recordedOf(record, record.data) : undefined;
    const salt = first?.format === 1 ? undefined : first?.secret?.salt;
    // In a device's copy of the log, the digest of a request is empty if it was salted.
    const request = first?.command?.request;
    if (first && kind.holds(first) && (request === '' || request === asked(salt))) return first;
    throw new Failure('CONFLICT', say('journal.command-id-taken'));
  }
}

function shortDigest(...parts: unknown[]): string {
  return digest(...parts).slice(0, 32);
}
