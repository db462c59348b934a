import { MAX_APPEND_BYTES, WrongRevision, type EventStore } from '@debrief/event-store';
import { Failure, metadataOf } from '@debrief/journal';
import type { Append } from './file/format';
import { sizeOf } from './file/read';
import { say } from './locales/say';
import type { RestorePlan } from './plan';

const REORDER_BYTES = 4_000_000;
/** More than any record's metadata takes. */
const METADATA_BYTES = 400;

/** Appends what the store lacks. Wherever this is cut short, the store holds whole appends and a new plan finishes it. */
export async function restore(appends: AsyncIterable<Append>, plan: RestorePlan, store: EventStore): Promise<void> {
  for await (const run of runsOf(squadBySquad(squadsLast(appends, plan), plan))) {
    const [{ stream, revision }] = run;
    const squad = plan.streams.get(stream)?.squad?.slice('squad-'.length) ?? null;
    const records = run.map((append) => ({ ...append, metadata: metadataOf(stream, squad, append.data) }));
    await store.append(stream, revision - 1, records).catch((error: unknown) => {
      throw error instanceof WrongRevision ? new Failure('CONFLICT', say('backup.raced', { stream })) : error;
    });
  }
}

/**
 * The missing appends in the file's order, except that a squad that is new to the store waits for the last of its
 * campaigns. Until then no token opens it, so nobody sees half a squad or plays on from the middle of its history.
 */
async function* squadsLast(appends: AsyncIterable<Append>, { streams }: RestorePlan): AsyncGenerator<Append> {
  const waiting = new Map<string, { held: Append[]; unfinished: number }>();
  for (const { squad, stored, length } of streams.values()) {
    if (squad === null || streams.get(squad)?.stored !== 0 || stored >= length) continue;
    waiting.set(squad, { held: [], unfinished: (waiting.get(squad)?.unfinished ?? 0) + 1 });
  }

  for await (const append of appends) {
    const plan = streams.get(append.stream);
    if (!plan || append.revision < plan.stored) continue;
    const squad = waiting.get(plan.squad ?? '');
    if (squad && append.stream === plan.squad) squad.held.push(append);
    else yield append;
    if (squad && append.revision === plan.length - 1 && --squad.unfinished === 0) yield* squad.held.splice(0);
  }
}

/**
 * Squads that played at the same time take turns in the log, and each turn would cost an fsync. No squad depends on
 * another, so within a stretch of the file each one's appends are brought together. The server's own go first.
 */
async function* squadBySquad(appends: AsyncIterable<Append>, { streams }: RestorePlan): AsyncGenerator<Append> {
  let stretch = new Map<string | null, Append[]>([[null, []]]);
  let bytes = 0;
  for await (const append of appends) {
    const squad = streams.get(append.stream)?.squad ?? null;
    const own = stretch.get(squad) ?? [];
    stretch.set(squad, own);
    own.push(append);
    bytes += sizeOf(append);
    if (bytes < REORDER_BYTES) continue;
    yield* [...stretch.values()].flat();
    [stretch, bytes] = [new Map([[null, []]]), 0];
  }
  yield* [...stretch.values()].flat();
}

/** Neighbours in one stream go together, for one fsync. */
async function* runsOf(appends: AsyncIterable<Append>): AsyncGenerator<[Append, ...Append[]]> {
  let run: [Append, ...Append[]] | undefined;
  let bytes = 0;
  for await (const append of appends) {
    const size = sizeOf(append) + METADATA_BYTES;
    if (run?.[0].stream === append.stream && bytes + size <= MAX_APPEND_BYTES) {
      run.push(append);
      bytes += size;
    } else {
      if (run) yield run;
      [run, bytes] = [[append], size];
    }
  }
  if (run) yield run;
}
