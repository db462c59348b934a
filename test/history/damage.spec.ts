import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { planRestore, readAppends, verifyChains } from '@debrief/backups';
import { RepairedStore } from '@debrief/event-store';
import { Directory, Projector } from '@debrief/journal';
import Database from 'better-sqlite3';
import fc from 'fast-check';
import { openEventStore } from '../../apps/api/src/ports/event-store';
import { seededDice } from '../bot/choose';
import { scratchFolder } from '../e2e/server';
import { restoreInto, sourceOf, textOf } from '../transfer/stores';
import { players } from './players';
import { newService, openService, squadIn } from './service';

const RUNS = Number(process.env.DAMAGE_RUNS ?? 15);
const scratch = scratchFolder();
let original,
  log,
  backup,
  wholeRows,
  copies = 0;

/** Two squads, one for each game, with two campaigns played in turns, undos and a fork. */
beforeAll(async () => {
  original = await newService();
  for (const [name, playerFor] of Object.entries(players)) {
    const dice = seededDice(7);
    const player = playerFor(7, dice);
    const squad = await squadIn(original, name, player.game, player.entries);
    const members = squad.callers.map(({ member }) => member);
    const campaigns = [await squad.start(player.setUp), await squad.start(player.setUp)];
    for (let step = 0; step < 40; step++) {
      const campaign = campaigns[step % 2];
      const move = player.move(campaign.folded().state, members);
      if (move) await campaign.play(move.action, move.member).catch(() => undefined);
      if (step === 20) await campaign.undo();
    }
    await campaigns[0].fork(campaigns[0].row().head);
  }
  log = new Database(original.store.description.replace('SQLite at ', ''), { readonly: true });
  [backup, wholeRows] = [await textOf(original.store), rowsOf(original)];
});
afterAll(async () => {
  log.close();
  await original.close();
  rmSync(scratch, { recursive: true });
});

/** All that was projected, without the directory, which may know of a campaign that has no sound record. */
function rowsOf(service) {
  const tables = service.rows().filter(([table]) => table !== 'directory');
  // A missing record comes back at another place in the log, and these rows are numbered by that place.
  const unnumbered = (table, row) =>
    table === 'line_changes' ? JSON.stringify({ ...JSON.parse(row), number: 0 }) : row;
  return tables.flatMap(([table, rows]) => rows.map((row) => JSON.stringify([table, unnumbered(table, row)]))).sort();
}

/** Serves a copy of the log to which some SQL has been done, or whatever a function does to its file. */
async function withCopy(sql, parameters, work) {
  const dataDir = join(scratch, String(copies++));
  mkdirSync(dataDir);
  log.exec(`VACUUM INTO '${dataDir}/events.sqlite'`);
  const db = new Database(join(dataDir, 'events.sqlite')).exec('DROP TRIGGER never_update; DROP TRIGGER never_delete');
  if (typeof sql === 'string') db.prepare(sql).run(...parameters);
  db.close();
  if (typeof sql === 'function') sql(db.name);
  const store = await RepairedStore.over(await openEventStore({ url: undefined, dataDir }));
  const service = await openService(store, () => undefined);
  try {
    // A squad without its first record is not listed.
    for (const squad of original.get(Directory).squads())
      await service
        .get(Projector)
        .open(squad)
        .catch(() => undefined);
    return await work(service);
  } finally {
    service.close();
    await store.close();
  }
}

async function expectDamageToStayAndBeRepaired({ stream, revision }, sql, parameters) {
  const cutOff = ['DELETE FROM events WHERE stream = ? AND revision >= ?', [stream, revision]];
  const [soundRows, soundAppends] = await withCopy(...cutOff, async (service) => [
    rowsOf(service),
    (await restoreInto(service.store, await textOf(service.store))).appends,
  ]);
  await withCopy(sql, parameters, async (service) => {
    const { store } = service;
    const chains = await verifyChains(store);
    expect([[...chains.broken.keys()], chains.lengthOf(stream)]).toEqual([[stream], revision]);
    // Every row is as if that one stream had ended before the damage.
    expect(rowsOf(service)).toEqual(soundRows);
    expect((await planRestore(readAppends(sourceOf(await textOf(store))), null)).appends).toBe(soundAppends);

    const { repairs, missing } = await planRestore(readAppends(sourceOf(backup)), store, chains);
    expect([repairs, missing]).toMatchObject([[{ stream, revision }], 0]);
    await store.repair(repairs[0]);
    await service.projectAll();
    expect(rowsOf(service)).toEqual(wholeRows);
    const appendsIn = (text) => text.split('\n').slice(1, -2).sort();
    expect(appendsIn(await textOf(store))).toEqual(appendsIn(backup));
  });
}

test(
  'a changed byte in any record touches no other campaign, nothing wrong is served, and a backup repairs it',
  async () => {
    const records = log.prepare('SELECT * FROM events').all();
    expect(records.filter(({ json }) => json.includes('"secret"')).length).toBeGreaterThan(6);
    const firsts = records.filter(({ revision }) => revision === 0);
    const change = fc.tuple(
      fc.oneof(
        { arbitrary: fc.constantFrom(...records), weight: 3 },
        { arbitrary: fc.constantFrom(...firsts), weight: 1 },
      ),
      fc.noBias(fc.nat(1e6)),
      fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 255 })),
    );
    await fc.assert(
      fc.asyncProperty(change, async ([record, place, bits]) => {
        const bytes = Buffer.from(record.json);
        bytes[place % bytes.length] ^= bits;
        const sql = 'UPDATE events SET json = CAST(? AS TEXT) WHERE position = ?';
        await expectDamageToStayAndBeRepaired(record, sql, [bytes, record.position]);
      }),
      { seed: 14, numRuns: RUNS, endOnFailure: true },
    );
  },
  60_000 + RUNS * 2000,
);

test.each([
  ['is missing', 'DELETE FROM events'],
  ['claims a newer format', `UPDATE events SET json = json_set(json, '$.format', 9)`],
])('so it is with a record that %s', async (_, sql) => {
  const record = log.prepare(`SELECT * FROM events WHERE stream GLOB 'campaign-*' AND revision = 3`).get();
  await expectDamageToStayAndBeRepaired(record, `${sql} WHERE position = ?`, [record.position]);
});

test('a broken page damages only the records on it, and a backup repairs them', async () => {
  const { json } = log.prepare(`SELECT json FROM events WHERE stream GLOB 'campaign-*' AND revision = 9`).get();
  function breakPage(file) {
    const bytes = readFileSync(file);
    bytes[Math.floor(bytes.indexOf(JSON.parse(json).hash) / 4096) * 4096] = 0xff;
    writeFileSync(file, bytes);
  }
  await withCopy(breakPage, [], async (service) => {
    const { store } = service;
    const chains = await verifyChains(store);
    expect([1, 2]).toContain(chains.broken.size);
    for (const repair of (await planRestore(readAppends(sourceOf(backup)), store, chains)).repairs)
      await store.repair(repair);
    await service.projectAll();
    expect(rowsOf(service)).toEqual(wholeRows);
  });
});

test('a changed id or name of a record changes no answer, and its backup can be restored', async () => {
  await withCopy(`UPDATE events SET id = 'x' || id, type = '$' || type`, [], async (service) => {
    expect(rowsOf(service)).toEqual(wholeRows);
    const plan = await planRestore(readAppends(sourceOf(await textOf(service.store))), original.store);
    expect(plan).toMatchObject({ missing: 0, ahead: 0 });
  });
});
