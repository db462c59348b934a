import { copyFileSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { rebuild } from '../../dist/apps/api/src/cli/maintenance';
import { setNodePlatform } from '../../dist/apps/api/src/ports/platform';
import { scratchFolder } from '../e2e/server';
import { eventually } from '../e2e/wire';

// The built libs are not the copies that Jest has set up.
setNodePlatform({ warn: console.warn, fault: console.error });

/** Every row of every table. */
function contentsOf(folder) {
  const db = new Database(join(folder, 'projections.sqlite'));
  try {
    const tables = db.prepare(`SELECT name FROM sqlite_schema WHERE type = 'table'`).pluck().all();
    const rowsOf = (table) => db.prepare(`SELECT * FROM "${table}"`).all();
    return Object.fromEntries(tables.map((table) => [table, rowsOf(table).map(JSON.stringify).sort()]));
  } finally {
    db.close();
  }
}

async function inScratch(work) {
  const folder = scratchFolder();
  return work(folder).finally(() => rmSync(folder, { recursive: true }));
}

/** `debrief rebuild` on a copy of the log, in this process to save a start. It also verifies every chain. */
async function rebuilt({ data, env }, folder) {
  if (!env.EVENTSTORE_URL) {
    new Database(join(data, 'events.sqlite'), { readonly: true }).exec(`VACUUM INTO '${folder}/events.sqlite'`).close();
  }
  const stubs = [jest.replaceProperty(process, 'env', { ...env }), jest.spyOn(console, 'log').mockReturnValue()];
  await rebuild({ data: folder, namespace: env.DEBRIEF_NAMESPACE }).finally(() => {
    stubs[0].restore();
    stubs[1].mockRestore();
  });
  return contentsOf(folder);
}

/** The server holds its file, so we read a copy, which is torn if it was saving just then. */
async function saved({ data }, folder) {
  try {
    for (const name of ['projections.sqlite', 'projections.sqlite-wal']) {
      if (existsSync(join(data, name))) copyFileSync(join(data, name), join(folder, name));
    }
    return contentsOf(folder);
  } catch {
    return null;
  }
}

/** Compares what an idle server has in its file with a rebuild, row by row. */
export async function expectProjectionsToEqualRebuild(server) {
  const expected = await inScratch((folder) => rebuilt(server, folder));
  const actual = await eventually(async () => {
    const contents = await inScratch((folder) => saved(server, folder));
    return contents?.checkpoints?.join() === expected.checkpoints.join() && contents;
  });
  expect(Object.keys(actual)).toEqual(Object.keys(expected));
  for (const [table, rows] of Object.entries(expected)) {
    const differing = rows.findIndex((row, index) => row !== actual[table][index]);
    expect([table, actual[table].length, actual[table][differing]]).toEqual([table, rows.length, rows[differing]]);
  }
}
