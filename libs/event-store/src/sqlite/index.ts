export { checkPages } from './database-file';
export { eraseDeleted, OVERWRITE_DELETED } from './erase-deleted';
export { SqliteStore } from './sqlite-store';
