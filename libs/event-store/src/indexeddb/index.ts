export { IndexedDbStore } from './indexeddb-store';
