import type { EventStore, Repair } from '@debrief/event-store';
import { Failure, isEntry, type HashChains, type StreamEnd } from '@debrief/journal';
import { follows } from '@debrief/timeline';
import type { Append } from './file/format';
import { say } from './locales/say';

/** The file and the store both went on from where they were the same. */
export class Diverged extends Failure {
  constructor(stream: string) {
    super('CONFLICT', say('backup.parted', { stream }));
  }
}

/** One stream, in the file and in the store. */
export interface StreamPlan extends StreamEnd {
  /** How many appends the store holds. */
  readonly stored: number;
  /** The stream of the squad that it belongs to, which for a squad is itself. */
  readonly squad: string | null;
}

/** What restoring a file would do. */
export interface RestorePlan {
  readonly streams: ReadonlyMap<string, StreamPlan>;
  readonly appends: number;
  /** The appends that the store lacks. */
  readonly missing: number;
  /** The streams in which the store has gone further than the file. */
  readonly ahead: number;
  /** The appends that are damaged in the store, and sound in the file. */
  readonly repairs: readonly Repair[];
}

/**
 * Reads a file to its end, and writes nothing. No store stands for an empty one. With the store's verified `chains`,
 * the plan repairs those that are broken.
 */
export async function planRestore(
  appends: AsyncIterable<Append>,
  store: EventStore | null,
  chains?: HashChains,
): Promise<RestorePlan> {
  const streams = new Map<string, StreamPlan>();
  const repairs: Repair[] = [];
  let diverged: string | undefined;
  const soundLength = (stream: string, stored: number): number =>
    chains?.broken.has(stream) ? chains.lengthOf(stream) : stored;
  const compare = async (stream: string, { length, hash }: StreamEnd): Promise<void> => {
    const [record] = (await store?.read(stream, length - 1, 1)) ?? [];
    if (!record || !isEntry(record.data) || record.data.hash !== hash) diverged ??= stream;
  };

  for await (const append of appends) {
    const { stream, revision, data } = append;
    const before = streams.get(stream);
    const known = before ?? { stored: store ? await lengthOf(store, stream) : 0, squad: null };
    const plan = { ...known, squad: known.squad ?? squadOf(append), length: revision + 1, hash: data.hash };
    streams.set(stream, plan);
    const sound = soundLength(stream, plan.stored);
    // Each hash covers all before it, so two streams agree if they do where the shorter ends.
    if (plan.length === sound) await compare(stream, plan);
    if (!store || revision < sound || revision >= plan.stored) continue;
    const found = await storedAs(append, before?.hash ?? null, store);
    if (found === 'another') diverged ??= stream;
    else if (found !== 'same') repairs.push({ ...append, isMissing: found === 'missing' });
  }
  for (const [stream, plan] of streams) if (soundLength(stream, plan.stored) > plan.length) await compare(stream, plan);
  if (diverged !== undefined) throw new Diverged(diverged);

  const total = (count: (plan: StreamPlan) => number): number =>
    [...streams.values()].reduce((sum, plan) => sum + count(plan), 0);
  return {
    streams,
    appends: total(({ length }) => length),
    missing: total(({ length, stored }) => Math.max(0, length - stored)),
    ahead: total(({ length, stored }) => Number(stored > length)),
    repairs,
  };
}

/** What a broken stream has in the place of the file's append. It is `another` if it is sound, but is other play. */
async function storedAs(
  { stream, revision, data: wanted }: Append,
  previous: string | null,
  store: EventStore,
): Promise<'same' | 'another' | 'damaged' | 'missing'> {
  const near = await store.read(stream, Math.max(0, revision - 1), 2);
  const [before, stored] = [revision - 1, revision].map((at) => near.find((it) => it.revision === at)?.data);
  if (!stored) return 'missing';
  if (!isEntry(stored)) return 'damaged';
  if (follows(stream, previous, stored)) return stored.hash === wanted.hash ? 'same' : 'another';
  return before && isEntry(before) && follows(stream, before.hash, stored) ? 'another' : 'damaged';
}

/** The stream of the squad that an append names. */
export function squadOf({ stream, data: { body } }: Append): string | null {
  if (stream.startsWith('squad-')) return stream;
  return 'squad' in body && typeof body.squad === 'string' ? `squad-${body.squad}` : null;
}

/** The port reads only forwards, so this doubles, then halves. */
async function lengthOf(store: EventStore, stream: string): Promise<number> {
  const reaches = async (length: number): Promise<boolean> => (await store.read(stream, length - 1, 1)).length > 0;
  let [has, lacks] = [0, 1];
  while (await reaches(lacks)) [has, lacks] = [lacks, lacks * 2];
  while (lacks - has > 1) {
    const middle = Math.floor((has + lacks) / 2);
    if (await reaches(middle)) has = middle;
    else lacks = middle;
  }
  return has;
}
