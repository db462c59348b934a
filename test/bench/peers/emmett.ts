// Emmett's command handler on its SQLite store, with these settings:
// - One kept connection. By default it opens the file again for every read and every append.
// - The schema is made once, and not looked at again.
// - WAL with synchronous = FULL, as in our own store: one fsync for each commit.
// - An exclusive lock and a page cache that holds any stream here, which spare it file locks and reads.
// Its handler has no snapshots or cache of state to switch on: each command reads and folds the whole stream.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { requirePeer } from './install';

const FULL = 2;
/** An append is one statement with ten variables an event, and SQLite takes 32,766. */
const EVENTS_IN_AN_APPEND = 2000;

export async function openEmmett({ folder, decide, evolve, initialState }) {
  const { CommandHandler } = requirePeer('@event-driven-io/emmett');
  const { getSQLiteEventStore, sqliteConnection } = requirePeer('@event-driven-io/emmett-sqlite');

  mkdirSync(folder, { recursive: true });
  const fileName = join(folder, 'emmett.sqlite');
  const connection = sqliteConnection({ fileName });
  const pragma = async (text) => Object.values((await connection.querySingle(`PRAGMA ${text}`)) ?? {})[0];
  for (const setting of [
    'journal_mode = WAL',
    'synchronous = FULL',
    'fullfsync = ON',
    'locking_mode = EXCLUSIVE',
    'cache_size = -65536',
  ])
    await pragma(setting);
  if ((await pragma('journal_mode')) !== 'wal' || (await pragma('synchronous')) !== FULL)
    throw new Error('Emmett’s store would not fsync each commit as ours does.');

  const store = getSQLiteEventStore({
    fileName,
    connectionOptions: { singleton: true, connection },
    schema: { autoMigration: 'None' },
  });
  await store.schema.migrate();
  const handle = CommandHandler({ evolve, initialState });

  return {
    async handle(streamId, command) {
      await handle(store, streamId, (state) => decide(command, state));
    },

    /** Leaves the stream as `handle` would, with one read and a few appends. */
    async load(streamId, commands) {
      let { state } = await store.aggregateStream(streamId, { evolve, initialState });
      const events = [];
      for (const command of commands) {
        for (const event of decide(command, state)) {
          events.push(event);
          state = evolve(state, event);
        }
      }
      while (events.length) await store.appendToStream(streamId, events.splice(0, EVENTS_IN_AN_APPEND));
    },

    async close() {
      connection.close();
    },
  };
}
