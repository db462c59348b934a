import { MemoryStore, StoreUnavailable } from '@debrief/event-store';
import { Journal, Projector, ReadModel, streamKind } from '@debrief/journal';
import { ProjectionsFile } from '../../apps/api/src/ports/projections-file';

test('commands that queue behind a silent store fail with the first, and do not each wait their turn', async () => {
  const store = {
    append: jest.fn(() => Promise.reject(new StoreUnavailable('No answer.'))),
    follow: () => ({ stop() {} }),
  };
  const readModel = new ReadModel(new ProjectionsFile());
  const journal = new Journal(new Projector(store, readModel, 'test', jest.fn()));
  const commit = () =>
    journal
      .commit({
        kind: streamKind('note'),
        id: '1',
        squad: 'a',
        by: null,
        request: {},
        decide: () => ({ type: 'Noted' }),
      })
      .catch((error) => error);

  expect(await Promise.all([commit(), commit(), commit()])).toEqual(Array(3).fill(expect.any(StoreUnavailable)));
  expect(store.append).toHaveBeenCalledTimes(1);
  await commit();
  expect(store.append).toHaveBeenCalledTimes(2);
  readModel.close();
});

test('durability is relaxed for one squad, and only until its work has ended or failed', async () => {
  const store = new MemoryStore();
  const append = jest.spyOn(store, 'append');
  const projector = new Projector(store, new ReadModel(new ProjectionsFile()), 'test', jest.fn());
  const journal = new Journal(projector);
  const decide = () => ({ type: 'Noted' });
  const commit = (id) => journal.commit({ kind: streamKind('squad'), id, squad: id, by: null, request: {}, decide });

  const work = journal.withRelaxedDurability('a', async () => {
    for (const squad of ['a', 'b']) await commit(squad);
    throw new Error('Cut short.');
  });
  await expect(work).rejects.toThrow('Cut short.');
  await commit('a');
  expect(append.mock.calls.map(([stream, , , durability]) => [stream, durability])).toEqual([
    ['squad-a', 'relaxed'],
    ['squad-b', 'strict'],
    ['squad-a', 'strict'],
  ]);
  projector.stop();
  projector.readModel.close();
});
