import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { verifyChains } from '@debrief/backups';
import { DELETIONS, RepairedStore } from '@debrief/event-store';
import { Journal, Projector, ReadModel } from '@debrief/journal';
import { DeleteSquad } from '@debrief/squads';
import { vSabotage } from '@debrief/v-sabotage';
import { backUpDay } from '../../apps/api/src/backups/daily';
import { ProjectionsFile } from '../../apps/api/src/ports/projections-file';
import { aDouble, afterTest, aFolder, aStore } from '../event-store/fixtures';
import { restoreInto, textOf } from '../transfer/stores';
import { openService, squadIn } from './service';

const SET_UP = { operations: ['snowflake'], modes: [], commandos: ['sniper', 'scout'] };
const WIN = { debriefTerrain: { result: 'won' } };

async function instanceOn(place) {
  const service = await openService(await RepairedStore.over(await aStore(place)));
  afterTest(service.close);
  return service;
}

const deleteOn = (service, { owner }, name) =>
  service.command(new DeleteSquad({ token: owner.token, squadId: owner.squad, name }));

/** Lets something happen after a command is decided, and before its append reaches the store. */
function beforeNextAppend({ store }, meanwhile) {
  const append = store.append.bind(store);
  jest.spyOn(store, 'append').mockImplementationOnce((...args) => meanwhile().then(() => append(...args)));
}

describe.each([
  ['SQLite', async () => ({ dataDir: aFolder() })],
  ['EventStoreDB (the double)', async () => ({ url: (await aDouble()).url })],
])('%s', (_, create) => {
  test('every instance is left with the rows and the backup that it would have had without the squad', async () => {
    const place = await create();
    const [here, there] = [await instanceOn(place), await instanceOn(place)];
    await (await (await squadIn(here, 'Kept', vSabotage)).start(SET_UP)).play(WIN);
    const appendsOf = async ({ store }) => (await textOf(store)).split('\n').slice(1, -2);
    const before = [here.rows(), await appendsOf(here)];

    const squad = await squadIn(here, 'Doomed', vSabotage);
    const game = await squad.start(SET_UP);
    await game.play(WIN);
    await game.fork(1);
    await there.projectAll();
    await deleteOn(here, squad, 'Doomed');
    for (const service of [here, there, await instanceOn(place)]) {
      await service.projectAll();
      expect([service.rows(), await appendsOf(service)]).toEqual(before);
    }
  });

  test.each([
    ['an action', (_squad, game) => game.play(WIN)],
    ['a new game', (squad) => squad.start(SET_UP)],
  ])('%s that races with a deletion on another instance is refused, and leaves nothing', async (_what, command) => {
    const place = await create();
    const [here, there] = [await instanceOn(place), await instanceOn(place)];
    const squad = await squadIn(here, 'Doomed', vSabotage);
    const game = await squad.start(SET_UP);
    beforeNextAppend(here, () => deleteOn(there, squad, 'Doomed'));
    await expect(command(squad, game)).rejects.toThrow('NOT_FOUND');
    await expect(squad.start(SET_UP)).rejects.toThrow('NOT_FOUND');
    const { ends, broken } = await verifyChains(there.store);
    expect([ends.size, broken.size]).toEqual([0, 0]);
  });

  test('projections that were saved before a deletion elsewhere are kept, and lose the squad', async () => {
    const place = await create();
    const [here, folder, warn] = [await instanceOn(place), aFolder(), jest.fn()];
    const squad = await squadIn(here, 'Doomed', vSabotage);
    async function visit() {
      const readModel = new ReadModel(new ProjectionsFile(join(folder, 'projections')));
      const projector = new Projector(await aStore(place), readModel, 'test', warn);
      new Journal(projector);
      await projector.start();
      await projector.catchUp();
      await projector.open(squad.owner.squad);
      const streams = projector.projections.endsOf(squad.owner.squad);
      projector.stop();
      readModel.close();
      return streams.length;
    }
    expect(await visit()).toBe(1);
    await deleteOn(here, squad, 'Doomed');
    expect([await visit(), await visit(), warn.mock.calls]).toEqual([0, 0, []]);
  });

  test('a squad’s repairs go with it, and those of other squads stay', async () => {
    const place = await create();
    const here = await instanceOn(place);
    const squads = [await squadIn(here, 'Doomed', vSabotage), await squadIn(here, 'Kept', vSabotage)];
    const [doomed, kept] = squads.map(({ owner }) => `squad-${owner.squad}`);
    const backup = await textOf(here.store);
    for (const stream of [doomed, kept]) {
      const [record] = await here.store.read(stream, 0, 1);
      await here.store.repair({ ...record, type: 'Repaired', isMissing: false });
    }
    const there = await instanceOn(place);
    await deleteOn(here, squads[0], 'Doomed');
    expect(await here.store.read(`repairs.${doomed}`, 0, 9)).toEqual([]);

    await restoreInto(here.store, backup);
    for (const service of [here, there, await instanceOn(place)]) {
      await service.projectAll();
      const firsts = await Promise.all([doomed, kept].map((stream) => service.store.read(stream, 0, 1)));
      expect(firsts.flat().map(({ type }) => type)).toEqual(['SquadCreated', 'Repaired']);
    }
  });
});

test('in EventStoreDB a scavenge removes the squad, also if its deletion was cut short', async () => {
  const double = await aDouble();
  const here = await instanceOn({ url: double.url });
  const squad = await squadIn(here, 'Doomed', vSabotage);
  for (let count = 0; count < 2; count++) await squad.start(SET_UP);
  const tombstone = double.log.tombstone.bind(double.log);
  jest.spyOn(double.log, 'tombstone').mockImplementationOnce((stream) => {
    tombstone(stream);
    double.denyAccess();
  });
  await expect(deleteOn(here, squad, 'Doomed')).rejects.toThrow('denied access');
  here.close();
  double.recover();

  const store = await aStore({ url: double.url });
  double.log.scavenge();
  const left = double.log.all.filter(({ type }) => !type.startsWith('$')).map(({ stream }) => stream);
  expect([left, (await verifyChains(store)).ends.size]).toEqual([[`debrief.${DELETIONS}`], 0]);
});

test('daily backups that hold a deleted squad are dropped in their turn', async () => {
  const [here, folder] = [await instanceOn({ dataDir: aFolder() }), aFolder()];
  const onDay = (day) => backUpDay(here.store, { folder, keep: 1 }, new Date(Date.UTC(2025, 2, day)));
  const squad = await squadIn(here, 'Doomed', vSabotage);
  await onDay(1);
  await deleteOn(here, squad, 'Doomed');
  const { file } = await onDay(2);
  expect(readdirSync(folder)).toEqual(['debrief-2025-03-02.jsonl.gz']);
  expect(gunzipSync(readFileSync(file)).toString()).not.toContain(squad.owner.squad);
});
