import { fieldAt, readDeletions, type EventStore, type StoredRecord } from '@debrief/event-store';
import { OperatorError, isFromNewerVersion } from '@debrief/journal';
import Database from 'better-sqlite3';
import { checkLogPages, openStore, projectionsFile, requireData, type DataOptions } from '../../ports/data-folder';
import { verifiedChains } from './chains';

const PAGE = 500;

export async function verifyStore(options: DataOptions): Promise<void> {
  requireData(options);
  const seen = lengthsLastSeen(projectionsFile(options));
  const store = await openStore(options);
  try {
    const chains = await verifiedChains(store);
    const faults = await Promise.all([...chains.broken.values()].map((record) => faultAt(store, record)));
    // Another instance may have deleted a squad since these projections were saved.
    const deleted = new Set((await readDeletions(store)).flatMap(({ streams }) => streams));
    for (const { stream, version, moments } of seen) {
      const length = chains.lengthOf(stream);
      if (length >= version || chains.broken.has(stream) || (!length && deleted.has(stream))) continue;
      const next = await momentDueAt(store, stream, length);
      const what = next <= (moments ?? 0) ? `Moment ${next} is missing` : 'Its end is missing';
      faults.push(`${what}: ${stream} ends at append ${length}, and this folder’s projections have seen ${version}.`);
    }
    if (faults.length) throw new OperatorError(faults.join(' '));
    checkLogPages(options);
    const appends = [...chains.ends.values()].reduce((sum, { length }) => sum + length, 0);
    console.log(`Every hash chain holds. Streams: ${chains.ends.size}. Appends: ${appends}.`);
  } finally {
    await store.close();
  }
}

/** A chain cannot show that its end was cut off, but the projections can, unless a server holds them. */
function lengthsLastSeen(file: string): { stream: string; version: number; moments: number | null }[] {
  let projections: Database.Database | undefined;
  try {
    projections = new Database(file, { readonly: true, timeout: 0 });
    const sql = `SELECT stream, s.version, moments FROM streams s LEFT JOIN campaigns c ON c.id = substr(stream, 10)`;
    return projections.prepare<[], ReturnType<typeof lengthsLastSeen>[number]>(sql).all();
  } catch {
    return [];
  } finally {
    projections?.close();
  }
}

/** Moments are numbered without gaps, which tells a changed one from one that is missing or has moved. */
async function faultAt(store: EventStore, record: Omit<StoredRecord, 'id' | 'type' | 'position'>): Promise<string> {
  const { stream, revision } = record;
  const [own, last] = [momentsOf(record)[0], momentsOf(record).at(-1)];
  const place = `The hash chain is broken at ${own === undefined ? '' : `moment ${own}, `}append ${revision + 1} of ${stream}`;
  const due = await momentDueAt(store, stream, revision);
  const [previous] = revision ? await store.read(stream, revision - 1, 1) : [];
  if (isFromNewerVersion(record, previous)) return `A newer version of Debrief wrote ${stream}. Upgrade to check it.`;
  const gap = revision > 0 && previous?.revision !== revision - 1;

  if (own !== undefined && own > due) {
    const later = (await momentsIn(store, stream, revision + 1, Infinity)).includes(due);
    return `${place}: moment ${due} is ${later ? 'out of order' : 'missing'}.`;
  }
  if (gap) return `${place}: the append before it is missing${due > 1 ? `, after moment ${due - 1}` : ''}.`;
  if (own === undefined) return `${place}: it was changed or moved${due > 1 ? `, after moment ${due - 1}` : ''}.`;
  return `${place}: ${own === last ? `moment ${own}` : `one of moments ${own} to ${last ?? own}`} was changed, or what came before it was moved.`;
}

async function momentDueAt(store: EventStore, stream: string, revision: number): Promise<number> {
  return (await momentsIn(store, stream, 0, revision)).reduce((a, b) => Math.max(a, b), 0) + 1;
}

async function momentsIn(store: EventStore, stream: string, from: number, until: number): Promise<number[]> {
  const numbers: number[] = [];
  for (let next = from; next < until;) {
    const records = (await store.read(stream, next, PAGE)).filter(({ revision }) => revision < until);
    numbers.push(...records.flatMap(momentsOf));
    next = (records.at(-1)?.revision ?? Infinity) + 1;
  }
  return numbers;
}

/** Of a record that may have any shape by now. */
function momentsOf({ data }: Pick<StoredRecord, 'data'>): number[] {
  const body = fieldAt(data, 'body');
  const several = fieldAt(body, 'moments');
  const moments: readonly unknown[] = Array.isArray(several) ? several : [body];
  return moments.map((moment) => fieldAt(moment, 'number')).filter((number) => typeof number === 'number');
}
