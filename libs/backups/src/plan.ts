import type { EventStore } from '@debrief/event-store';
import { Failure, isEntry } from '@debrief/journal';
import type { Append, StreamEnd } from './file/format';
import { say } from './locales/say';

/** One stream, in the file and in the store. */
export interface StreamPlan extends StreamEnd {
  /** How many appends the store holds. */
  readonly stored: number;
  /** The stream of the squad that it belongs to, which for a squad is itself. */
  readonly squad: string | null;
}

/** What restoring a file would do. */
export interface Plan {
  readonly streams: ReadonlyMap<string, StreamPlan>;
  readonly appends: number;
  /** The appends that the store lacks. */
  readonly missing: number;
  /** The streams in which the store has gone further than the file. */
  readonly ahead: number;
}

/** Reads a file to its end, and writes nothing. No store stands for an empty one. */
export async function planRestore(appends: AsyncIterable<Append>, store: EventStore | null): Promise<Plan> {
  const streams = new Map<string, StreamPlan>();
  let parted: string | undefined;
  const compare = async (stream: string, { length, hash }: StreamEnd): Promise<void> => {
    const [record] = (await store?.read(stream, length - 1, 1)) ?? [];
    if (!record || !isEntry(record.data) || record.data.hash !== hash) parted ??= stream;
  };

  for await (const append of appends) {
    const { stream, revision, data } = append;
    const known = streams.get(stream) ?? { stored: store ? await lengthOf(store, stream) : 0, squad: null };
    const plan = { ...known, squad: known.squad ?? squadOf(append), length: revision + 1, hash: data.hash };
    streams.set(stream, plan);
    // Each hash covers all before it, so two streams agree if they do where the shorter ends.
    if (plan.length === plan.stored) await compare(stream, plan);
  }
  const ahead = [...streams].filter(([, { stored, length }]) => stored > length);
  for (const [stream, plan] of ahead) await compare(stream, plan);
  if (parted !== undefined) throw new Failure('CONFLICT', say('backup.parted', { stream: parted }));

  const total = (count: (plan: StreamPlan) => number): number =>
    [...streams.values()].reduce((sum, plan) => sum + count(plan), 0);
  return {
    streams,
    appends: total(({ length }) => length),
    missing: total(({ length, stored }) => Math.max(0, length - stored)),
    ahead: ahead.length,
  };
}

function squadOf({ stream, data: { body } }: Append): string | null {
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
