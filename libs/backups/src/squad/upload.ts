import type { EventStore } from '@debrief/event-store';
import { recordId } from '@debrief/journal';
import { platform } from '@debrief/platform';
import { FORMAT, chainEntry } from '@debrief/timeline';
import type { Append } from '../file/format';
import { readAppends } from '../file/read';
import type { FileSource } from '../file/text';
import { isWithinLimits } from '../file/value-limits';
import { badFile } from '../locales/say';
import type { RestorePlan } from '../plan';
import { restore } from '../restore';

const ENTRIES_PER_TURN = 200;

export interface ExtraEntry {
  readonly stream: string;
  readonly by: string;
  readonly type: string;
  readonly body: { readonly type: string };
  readonly secret: object | null;
}

/**
 * The appends of a squad's file. Anyone may have written the file, so it may reach into no other squad: neither
 * by a stream, nor by the hash of a token or a code that `isTaken`.
 */
export async function* readSquad(
  source: FileSource,
  squad: string,
  { isTaken, lacks }: { isTaken?: (hash: string) => boolean; lacks?: (stream: string) => void } = {},
): AsyncGenerator<Append> {
  for await (const append of readAppends(source, lacks)) {
    const { stream, data } = append;
    const { body } = data;
    const own =
      stream === `squad-${squad}` || (stream.startsWith('campaign-') && (!('squad' in body) || body.squad === squad));
    const hashes = [...('tokenHash' in body ? [body.tokenHash] : []), ...('codeHash' in body ? [body.codeHash] : [])];
    const takesOthersToken = hashes.some((hash) => typeof hash !== 'string' || isTaken?.(hash));
    if (!own || takesOthersToken) throw badFile('backup.foreign', { stream });
    if (!isWithinLimits([body, data.secret])) throw badFile('backup.unplayable');
    yield append;
  }
}

/**
 * Restores a squad, with the additions at the ends of its streams. If the squad is new to the store its own stream
 * comes last, so an arrival that is cut short shows nothing, and the same file finishes it.
 */
export async function restoreSquad(
  appends: AsyncIterable<Append>,
  plan: RestorePlan,
  additions: readonly ExtraEntry[],
  store: EventStore,
): Promise<void> {
  const streams = new Map(plan.streams);
  const at = new Date().toISOString();
  const added: Append[] = [];
  for (const { stream, by, type, body, secret: value } of additions) {
    const end = streams.get(stream) ?? { length: 0, hash: null, stored: 0, squad: null };
    const secret = value && { salt: platform.crypto.random(16, 'hex'), value };
    const data = chainEntry(stream, end.hash, { format: FORMAT, at, by, body, ...(secret && { secret }) });
    streams.set(stream, { ...end, length: end.length + 1, hash: data.hash });
    if (added.push({ stream, revision: end.length, id: recordId(data), type, data }) % ENTRIES_PER_TURN === 0)
      await platform.yieldToEventLoop();
  }
  const all = async function* (): AsyncGenerator<Append> {
    yield* appends;
    yield* added;
  };
  await restore(all(), { ...plan, streams }, store);
}
