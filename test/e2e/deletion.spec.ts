import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { appends, client, failureOf } from './client';
import { fileRequest, refusalOf } from './files';
import { storedRecords } from './log';
import { scratchFolder, startServer } from './server';
import { everything, newSquad, win } from './squad';

const all = (squad) => squad.read(everything({ unique: true }));

const scratch = scratchFolder();
let server;
beforeAll(async () => (server = await startServer({ flags: ['--rate-limit', '0', '--keep-backups', '0'] })));
afterAll(async () => {
  await server.stop();
  rmSync(scratch, { recursive: true });
});

const filesHolding = (text) =>
  readdirSync(server.data).filter((name) => readFileSync(join(server.data, name)).includes(text));

test('after a deletion no file in the data folder but an older backup holds the squad’s name', async () => {
  // The first record of a log is the hardest to erase: SQLite has moved it.
  const [squad, other] = [await newSquad(server, 'Doomed squad'), await newSquad(server, 'Survivors')];
  const { squadId, owner } = squad;
  const player = await squad.admit('PLAYER', 'Doomed member');
  for (let round = 0; round < 4; round++)
    for (const each of [await squad.start({ name: 'Doomed game' }), await other.start()]) await each.play(win(['tnt']));
  await owner.call('renameSquad', { squadId, name: 'Doomed café' });
  await owner.call('markSquadMoved', { squadId, to: 'Doomed address' });
  const backup = join(server.data, 'backup.jsonl');
  await server.run('export', '--out', backup);
  const [before, others, written] = [await all(squad), await all(other), await appends(server)];
  const watcher = player.socket('squadChanged', { squadId });
  await watcher.until();

  for (const name of ['', 'Doomed squad', 'doomed café', 'Survivors'])
    expect(await owner.failure('deleteSquad', { squadId, name })).toMatchObject({ code: 'BAD_USER_INPUT' });
  expect(await appends(server)).toBe(written);
  const deletion = { squadId, name: ' Doomed café '.normalize('NFD'), commandId: 'delete' };
  expect(await Promise.all([1, 2].map(() => owner.call('deleteSquad', deletion)))).toEqual([true, true]);

  expect(filesHolding('Doomed')).toEqual(['backup.jsonl']);
  expect(failureOf(await watcher.next())).toMatchObject({ code: 'NOT_FOUND' });
  await watcher.close();
  expect(JSON.stringify(await storedRecords(server))).not.toContain('Doomed');
  expect(await client(server).failure('acceptInvitation', { code: player.code, name: 'Late' })).toMatchObject({
    code: 'NOT_FOUND',
  });
  expect(await other.owner.failure('squad', { id: squadId })).toMatchObject({ code: 'NOT_FOUND' });

  await server.killAndRestart();
  for (const each of [owner, player]) expect(await each.failure('me')).toMatchObject({ code: 'UNAUTHENTICATED' });
  expect(await owner.call('deleteSquad', deletion)).toBe(true);
  expect(await player.failure('deleteSquad', deletion)).toMatchObject({ code: 'UNAUTHENTICATED' });
  expect(await all(other)).toEqual(others);
  expect(server.output().stderr).not.toMatch(/damaged|lacks/);

  const older = readFileSync(backup);
  expect(await server.run('export', '--out', backup)).toMatchObject({ code: 0 });
  expect([filesHolding('Doomed'), filesHolding('Survivors').includes('backup.jsonl')]).toEqual([[], true]);

  const file = join(scratch, 'older.jsonl');
  writeFileSync(file, older);
  expect((await server.run('import', file)).stdout).toMatch(RegExp(`left out: ${squadId}[^]*Restored 0 appends`));
  expect(await server.run('import', file, '--deleted-squads', 'restore')).toMatchObject({ code: 0 });
  // A late resend must not delete it again.
  await owner.call('deleteSquad', deletion);
  expect(await all(squad)).toEqual(before);
});

test('a file that went on differently is brought in once the squad is deleted', async () => {
  const squad = await newSquad(server);
  const { squadId, owner } = squad;
  const download = async () => (await fileRequest(server, owner, `squads/${squadId}/squad.jsonl.gz`)).arrayBuffer();
  async function replaceBy(body) {
    await owner.call('deleteSquad', { squadId, name: 'Baker Street' });
    expect(await (await fileRequest(server, null, 'squads', { body })).json()).toMatchObject({ outcome: 'arrived' });
  }
  const game = await squad.start();
  const atStart = await download();
  await game.play(win(['tnt']));
  const [wanted, withTnt] = [await all(squad), await download()];

  await replaceBy(atStart);
  expect(await squad.ticked()).toEqual([]);
  await game.play(win(['no-grenade']));
  const refusal = await refusalOf(fileRequest(server, owner, 'squads', { body: withTnt }));
  expect(refusal).toMatch(/^409 .*delete the squad here/);
  await replaceBy(withTnt);
  expect(await all(squad)).toEqual(wanted);
  expect(await game.play(win())).toMatchObject({ version: 3 });
});
