export { checkPages } from './database-file';
export { SqliteStore } from './sqlite-store';
