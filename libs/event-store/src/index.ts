export { DELETED, deletionOf, DELETIONS, readDeletions } from './deletions';
export { decodeData, storedBytes } from './encoding';
export { AppendTooLarge, StoreFull, StoreUnavailable, WrongRevision } from './errors';
export { EventStore, MAX_APPEND_BYTES, NO_STREAM } from './event-store';
export type { Appended, Deletion, Follower, Following, NewRecord, StoredRecord } from './event-store';
export { MemoryStore } from './memory-store';
export type { NewRow, Row } from './row-store';
export { isOfRepairs, RepairedStore, type Repair } from './repaired-store';
export { codeOf, fieldAt, isObject, textAt } from './unknown-values';
