import { StoreFull, StoreUnavailable, type Appended, type EventStore } from '@debrief/event-store';
import { IndexedDbStore } from '@debrief/event-store/indexeddb';
import { proxy } from 'comlink';
import { Engine, replyOf } from '../engine/engine';
import type { DeviceHost, StorageFault } from '../protocol';
import { serveFile } from './file-routes';

/** The name of the database. Squads are stored under it, so it must stay. */
const LOG = 'debrief';
const IDLE_MS = 2000;

let starting: Promise<Engine> | undefined;
let onStorage: (fault: StorageFault | null) => void = () => undefined;
let idle: ReturnType<typeof setTimeout> | undefined;

function report(error: unknown): never {
  if (error instanceof StoreUnavailable) onStorage(error instanceof StoreFull ? 'full' : 'refused');
  throw error;
}

function withReports(store: EventStore): EventStore {
  const append = store.append.bind(store);
  store.append = async (...args): Promise<Appended> => {
    const appended = await append(...args).catch(report);
    onStorage(null);
    return appended;
  };
  return store;
}

/** A start that failed is tried again by the next request. */
function engine(): Promise<Engine> {
  return (starting ??= IndexedDbStore.open(LOG)
    .then((store) => Engine.start('device', LOG, withReports(store)))
    .catch((error: unknown) => {
      starting = undefined;
      return report(error);
    }));
}

export const device: DeviceHost = {
  async start(listener) {
    onStorage = listener;
    await engine();
  },

  async fetch(request) {
    const running = await engine();
    const reply = await (request.path === '/graphql' ? running.execute(request) : serveFile(running.app, request));
    clearTimeout(idle);
    idle = setTimeout(() => void running.saveImage(), IDLE_MS);
    return reply;
  },

  async subscribe(request, push) {
    const started = await (await engine()).subscribe(request);
    const results = Symbol.asyncIterator in started ? started : undefined;
    async function pushAll(): Promise<void> {
      for await (const result of Symbol.asyncIterator in started ? started : [started]) push(replyOf(result).body);
    }
    void pushAll().finally(() => push(null));
    return proxy(() => void results?.return?.());
  },
};
