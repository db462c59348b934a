import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Journal, Projector, ReadModel, streamKind, RowCache } from '@debrief/journal';
import Database from 'better-sqlite3';
import { openEventStore } from '../../apps/api/src/ports/event-store';
import { ProjectionsFile } from '../../apps/api/src/ports/projections-file';

const campaigns = streamKind('campaign');
let folder, file, store, running;
beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'debrief-'));
  file = join(folder, 'projections.sqlite');
  store = await openEventStore({ url: undefined, dataDir: folder });
});
afterEach(async () => {
  stop();
  await store.close();
  rmSync(folder, { recursive: true });
});

function stop() {
  running?.stop();
  running?.readModel.close();
  running = undefined;
}

/** A server whose one command appends the number that comes after its campaign's projected number. */
async function restart({ version = 'one', meanwhile = () => {} } = {}) {
  stop();
  await meanwhile();
  const readModel = new ReadModel(new ProjectionsFile(file));
  const warn = jest.fn();
  const projector = (running = new Projector(store, readModel, version, warn));
  const journal = new Journal(projector);
  readModel.define('CREATE TABLE counts (campaign TEXT PRIMARY KEY, count TEXT)');
  const replace = readModel.prepare('REPLACE INTO counts VALUES (?, ?)');
  const select = readModel.prepare('SELECT count FROM counts WHERE campaign = ?');
  const counts = new RowCache(readModel, { most: 1, write: (id, { count }) => replace.run(id, count) });
  const count = (id) => Number(counts.get(id, () => select.get(id))?.count.slice('count '.length) ?? 0);
  const applied = [];
  projector.register({
    apply({ stream, body }) {
      counts.set(campaigns.idOf({ stream }), { count: `count ${body.count}` });
      if (body.type === 'Unheard') throw new Error('No such event.');
      applied.push(`${campaigns.idOf({ stream })}/${body.count}`);
    },
  });
  await projector.start();
  await projector.catchUp();
  /** Campaign `a1` belongs to squad `a`. */
  const play = async (id, { type = 'Counted', commandId } = {}) => {
    const decide = () => ({ type, squad: id[0], count: count(id) + 1 });
    return (await journal.commit({ kind: campaigns, id, squad: id[0], by: null, request: {}, commandId, decide })).body
      .count;
  };
  return { projector, applied, count, play, warn };
}

async function played() {
  const server = await restart();
  for (const id of ['a1', 'b1', 'a2', 'a1', 'b1']) await server.play(id, { commandId: `${id} ${server.count(id)}` });
  return server;
}

const sql = (statement) => () => new Database(file).exec(statement).close();

test('a squad is projected when it is asked for, in the order of the log, and no other is', async () => {
  await played();
  const { projector, applied } = await restart({ meanwhile: () => rmSync(file) });
  expect([applied, projector.directory.squadOf('stream', 'campaign-b1')]).toEqual([[], 'b']);
  await Promise.all([projector.open('a'), projector.open('a')]);
  expect(applied).toEqual(['a1/1', 'a2/1', 'a1/2']);
});

test('slow records are projected in slices, between which others get a turn and the rows can be saved', async () => {
  await played();
  const { projector, applied } = await restart({ meanwhile: () => rmSync(file) });
  let now = 0;
  const clock = jest.spyOn(performance, 'now').mockImplementation(() => now);
  const saved = [];
  projector.register({
    apply() {
      now += 100;
      setImmediate(() => {
        projector.readModel.save();
        const { stream, revision } = projector.readModel.checkpoint('a');
        saved.push([stream, revision, projector.projections.endsOf('a').map(({ length }) => length)]);
      });
    },
  });
  await projector.open('a').finally(() => clock.mockRestore());
  await new Promise(setImmediate);
  expect(applied).toEqual(['a1/1', 'a2/1', 'a1/2']);
  expect(saved).toEqual([
    ['campaign-a1', 0, [1]],
    ['campaign-a2', 0, [1, 1]],
    ['campaign-a1', 1, [2, 1]],
  ]);
});

test('saved rows are kept, and those of another version are made again, squad by squad', async () => {
  await played();
  const same = await restart();
  expect([await same.play('a1'), same.applied, same.warn.mock.calls]).toEqual([3, ['a1/3'], []]);
  const upgraded = await restart({ version: 'two' });
  expect([await upgraded.play('b1'), upgraded.applied]).toEqual([3, ['b1/1', 'b1/2', 'b1/3']]);
  const again = await restart({ version: 'two' });
  await Promise.all(['a', 'b'].map((squad) => again.projector.open(squad)));
  expect([again.applied, again.warn.mock.calls]).toEqual([['a1/1', 'a2/1', 'a1/2', 'a1/3'], []]);
});

test('what another instance writes is projected only for a squad that is asked for, or has a subscriber', async () => {
  const { projector, applied } = await played();
  const other = new Projector(store, new ReadModel(new ProjectionsFile()), 'one', jest.fn());
  const journal = new Journal(other);
  await other.catchUp();
  const pushes = projector.changes.watch('a', 'topic', async () => null);
  applied.length = 0;
  for (const id of ['b1', 'a1'])
    await journal.commit({
      kind: campaigns,
      id,
      squad: id[0],
      by: null,
      decide: () => ({ type: 'Counted', count: 3 }),
    });
  other.stop();
  while (!applied.length) await new Promise(setImmediate);
  expect(applied).toEqual(['a1/3']);
  await pushes.return();
});

test.each([
  ['a changed value', sql(`UPDATE counts SET count = 'count 7' WHERE campaign = 'a1'`)],
  [
    'a changed byte',
    () => writeFileSync(file, readFileSync(file, 'latin1').replaceAll('count 2', 'count 7'), 'latin1'),
  ],
  ['a lost row', sql(`DELETE FROM counts WHERE campaign = 'a1'`)],
  ['lost commands', sql('DELETE FROM commands')],
  ['a changed hash', sql(`UPDATE streams SET hash = 'ab'`)],
  ['a lost checkpoint', sql(`DELETE FROM checkpoints WHERE owner = 'a'`)],
  ['a checkpoint that is ahead', sql(`UPDATE checkpoints SET position = 99`)],
  ['a checkpoint that is behind', sql(`UPDATE checkpoints SET position = 1 WHERE owner = 'a'`)],
  ['a campaign missing from the directory', sql(`DELETE FROM directory WHERE key = 'campaign-a1'`)],
  ['a renamed column', sql('ALTER TABLE counts RENAME count TO total')],
  ['pages of nonsense', () => writeFileSync(file, readFileSync(file).fill(0xff, 3 * 8192))],
  ['no database', () => writeFileSync(file, 'Dear diary'.repeat(1000))],
])('projections with %s cause no wrong append', async (_, meanwhile) => {
  await played();
  const { play } = await restart({ meanwhile });
  expect([await play('a1', { commandId: 'a1 1' }), await play('a1'), await play('b1')]).toEqual([2, 3, 3]);
  const rebuilt = await restart({ meanwhile: () => rmSync(file) });
  expect([(await rebuilt.projector.open('a')).broken.size, rebuilt.applied]).toEqual([
    0,
    ['a1/1', 'a2/1', 'a1/2', 'a1/3'],
  ]);
});

test('a stream that has lost its last record is damaged, and takes no append in that record’s place', async () => {
  await played();
  const lose = `DROP TRIGGER never_delete; DELETE FROM events WHERE stream = 'campaign-a1' AND revision = 1`;
  const { play } = await restart({ meanwhile: () => new Database(join(folder, 'events.sqlite')).exec(lose).close() });
  await expect(play('a1')).rejects.toMatchObject({ code: 'UNAVAILABLE' });
  expect(await play('a2')).toBe(2);
});

test('projections from an earlier day are brought up to date before a command is decided', async () => {
  await played();
  let older;
  await (await restart({ meanwhile: () => (older = readFileSync(file)) })).play('a1');
  expect(await (await restart({ meanwhile: () => writeFileSync(file, older) })).play('a1')).toBe(4);
});

test('a record that a projection fails on counts as damage to its campaign alone, and leaves no half of itself', async () => {
  const { play, count, projector, warn } = await played();
  await play('a1', { type: 'Unheard' });
  expect([count('a1'), projector.damagedStreams('a')]).toEqual([2, ['campaign-a1']]);
  expect(warn).toHaveBeenCalledWith('Append 3 of campaign-a1 cannot be projected.', new Error('No such event.'));
  await expect(play('a1')).rejects.toMatchObject({ code: 'UNAVAILABLE' });
  expect([await play('a2'), await play('b1')]).toEqual([2, 3]);
});
