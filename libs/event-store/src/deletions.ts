import { v5 as uuid } from 'uuid';
import { encodeAppend, type EncodedRecord } from './encoding';
import { NO_STREAM, type Deletion, type EventStore, type StoredRecord } from './event-store';

/** The stream with a record for each deletion. */
export const DELETIONS = 'deletions';

/** A store that goes on delivering deleted records gives each with no data, and with this for its stream. */
export const DELETED = '';

export function encodeDeletion(deletion: Deletion): readonly EncodedRecord[] {
  return encodeAppend(NO_STREAM, [{ id: idOfData(deletion), type: 'SquadDeleted', data: deletion }]).records;
}

/** A record whose id is not that of its data is damaged, and might name the wrong streams. */
export function deletionOf({ stream, id, data }: StoredRecord): Deletion | undefined {
  const isSound = (found: object): found is Deletion => id === idOfData(found);
  return stream === DELETIONS && isSound(data) ? data : undefined;
}

export async function readDeletions(store: EventStore): Promise<(Deletion & { readonly position: number })[]> {
  return (await store.read(DELETIONS, 0, Infinity)).flatMap((record) => {
    const deletion = deletionOf(record);
    return deletion ? { ...deletion, position: record.position } : [];
  });
}

export function idOfData(data: object): string {
  return uuid(JSON.stringify(data), uuid.URL);
}
