export { codeOf } from './causes';
export { AppendTooLarge, StoreFull, StoreUnavailable, WrongRevision } from './errors';
export { EventStore, MAX_APPEND_BYTES, NO_STREAM } from './event-store';
export type { Appended, Follower, Following, NewRecord, StoredRecord } from './event-store';
export { openEventStore, openTemporaryStore } from './open-event-store';
export type { EventStoreOptions } from './open-event-store';
export { RepairedStore, REPAIRS, type Repair } from './repaired-store';
export { checkPages } from './sqlite/database-file';
