import { fileRequest } from '../e2e/files';
import { startServer } from '../e2e/server';
import { everything, newSquad, win } from '../e2e/squad';
import { eventually } from '../e2e/wire';

let device;
beforeAll(async () => (device = await startServer({ store: 'worker' })));
afterAll(() => device.stop());

test('a deleted squad leaves a device’s log and its saved projections, and its backup brings it back', async () => {
  const [squad, other] = [await newSquad(device, 'Doomed'), await newSquad(device, 'Kept')];
  const { squadId, owner } = squad;
  await (await squad.start({ name: 'Doomed game' })).play(win(['tnt']));
  // Enough records for an image to be saved.
  const renames = Array.from(
    { length: 20 },
    (_, at) => `r${at}: renameSquad(squadId: "${other.squadId}", name: "Kept") { id }`,
  );
  for (let time = 0; time < 10; time++) await other.owner.post({ query: `mutation { ${renames.join(' ')} }` });
  const before = await squad.read(everything({ unique: true }));
  const body = await (await fileRequest(device, owner, `squads/${squadId}/squad.jsonl.gz`)).arrayBuffer();
  await eventually(async () => (await device.image()).includes('Doomed'));

  await owner.call('deleteSquad', { squadId, name: 'Doomed' });
  expect(JSON.stringify(await device.records())).not.toContain('Doomed');
  await eventually(async () => !(await device.image()));
  await device.restart();
  expect([(await owner.failure('me')).code, await other.read('name')]).toEqual(['UNAUTHENTICATED', { name: 'Kept' }]);

  await fileRequest(device, null, 'squads', { body });
  expect(await squad.read(everything({ unique: true }))).toEqual(before);
});
