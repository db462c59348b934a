import { byteLength } from '@debrief/platform';
import { AppendTooLarge } from './errors';
import { MAX_APPEND_BYTES, NO_STREAM, type NewRecord } from './event-store';
import { isObject } from './unknown-values';

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

export interface EncodedRecord {
  readonly id: string;
  readonly type: string;
  readonly json: string;
  readonly metadata?: object | undefined;
}

export interface EncodedAppend {
  readonly records: readonly EncodedRecord[];
  readonly bytes: number;
}

/** Holds both stores to EventStoreDB's limits, so that whatever one accepts the other would too. */
export function encodeAppend(expectedRevision: number, records: readonly NewRecord[]): EncodedAppend {
  if (!Number.isSafeInteger(expectedRevision) || expectedRevision < NO_STREAM) {
    throw new RangeError(`${expectedRevision} is not a revision.`);
  }
  if (records.length === 0) throw new RangeError('An append needs at least one record.');

  const encoded = records.map(encodeRecord);
  const bytes = encoded.reduce((sum, { type, json }) => sum + storedBytes(type, json), 0);
  if (bytes > MAX_APPEND_BYTES) throw new AppendTooLarge(bytes);
  return { records: encoded, bytes };
}

/** What a record counts toward `MAX_APPEND_BYTES`. EventStoreDB counts a type as UTF-16. */
export function storedBytes(type: string, json: string): number {
  return byteLength(json) + 2 * type.length;
}

function encodeRecord({ id, type, data, metadata }: NewRecord): EncodedRecord {
  if (!UUID.test(id)) throw new RangeError(`The record id "${id}" is not a UUID.`);
  if (type === '' || type.startsWith('$')) throw new RangeError(`The record type "${type}" is reserved.`);
  const json = JSON.stringify(data);
  if (!/^[{[]/.test(json)) throw new RangeError(`The data of a ${type} record is not a JSON object.`);
  return { id: id.toLowerCase(), type, json, metadata };
}

/** One damaged record must not keep a reader from the others. */
export function decodeData(json: string): Record<string, unknown> {
  try {
    const data: unknown = JSON.parse(json);
    return isObject(data) ? data : {};
  } catch {
    return {};
  }
}
