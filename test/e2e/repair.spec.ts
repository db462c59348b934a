import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { client } from './client';
import { fileRequest } from './files';
import { scratchFolder, startServer } from './server';
import { claim, everything, newSquad, win } from './squad';

/** Changes the stored text of one record, as a failing disk might. */
function damage(server, stream, revision, change) {
  if (server.double) {
    const event = server.double.log.stream(`${server.env.DEBRIEF_NAMESPACE}.${stream}`)[revision];
    event.data = Buffer.from(change(Buffer.from(event.data).toString()));
    return;
  }
  const db = new Database(join(server.data, 'events.sqlite')).exec('DROP TRIGGER IF EXISTS never_update');
  db.function('change', change);
  db.prepare('UPDATE events SET json = change(json) WHERE stream = ? AND revision = ?').run(stream, revision);
  db.close();
}

const oneLetter = (json) => json.replace('"at":"2', '"at":"1');
const torn = (json) => json.slice(0, 40);
const all = (squad) => squad.read(everything({ unique: true }));

describe.each(['embedded', 'double'])('on the %s store', (store) => {
  const scratch = scratchFolder();
  const backup = join(scratch, 'backup.jsonl');
  let server, squad, other, game, sibling, newer, before;
  beforeAll(async () => {
    server = await startServer({ store, flags: ['--rate-limit', '0', '--keep-backups', '0'] });
    [squad, other] = [await newSquad(server), await newSquad(server, 'Other')];
    [game, sibling] = [await squad.start(), await squad.start()];
    for (const action of [win(), claim('tnt'), claim('no-crowbar')]) await game.play(action);
    await server.run('export', '--out', backup);
    // None of this is in the backup.
    await game.play(claim('no-grenade'));
    newer = await other.start();
    before = await game.read('version moments { edges { node { summary hash } } }');
  });
  afterAll(async () => {
    await server.stop();
    rmSync(scratch, { recursive: true });
  });

  test('a damaged campaign names the moment, can be read up to it and refuses play, while the others play on', async () => {
    await server.restart('SIGKILL', async () => damage(server, `campaign-${game.id}`, 2, oneLetter));
    const found = { campaignId: game.id, moment: 3, message: expect.stringContaining('damaged at entry 3') };
    const selection = 'damage { campaignId moment message }';
    expect(await game.read(`${selection} moments { edges { node { summary hash } } }`)).toEqual({
      damage: found,
      moments: { edges: before.moments.edges.slice(0, 2) },
    });
    expect([await squad.read(selection), await other.read(selection), await sibling.read(selection)]).toEqual([
      { damage: [found] },
      { damage: [] },
      { damage: null },
    ]);
    const refused = await squad.owner.failure('playVSabotage', { campaignId: game.id, action: claim('alarm-off') });
    expect(refused).toEqual({ code: 'UNAVAILABLE', message: found.message });
    expect([await sibling.play(win()), await newer.play(win())]).toMatchObject([{ version: 2 }, { version: 2 }]);
    expect(server.output().stderr).toContain(`damaged at append 3 of campaign-${game.id}`);
  });

  test('export saves what is sound, names the rest, and leaves the last good copy where it is', async () => {
    const good = readFileSync(backup, 'utf8');
    const incomplete = join(scratch, 'backup.incomplete.jsonl');
    expect(await server.run('export', '--out', backup)).toEqual({
      code: 1,
      stdout: expect.stringContaining(`Saved 8 appends to ${incomplete}.`),
      stderr: expect.stringContaining(`lacks campaign-${game.id} from append 3 on`),
    });
    expect(readFileSync(backup, 'utf8')).toBe(good);
    expect(await server.run('import', incomplete)).toEqual({
      code: 1,
      stdout: expect.stringContaining(`It lacks the end of campaign-${game.id}`),
      stderr: expect.stringContaining(`Still damaged, and not in this backup: append 3 of campaign-${game.id}.`),
    });
  });

  test('the squad’s download says what it lacks, and importing it does not hide the damage', async () => {
    const file = join(scratch, 'squad.jsonl.gz');
    const download = await fileRequest(server, squad.owner, `squads/${squad.squadId}/squad.jsonl.gz`);
    writeFileSync(file, Buffer.from(await download.arrayBuffer()));
    expect(await server.run('import', file)).toEqual({
      code: 1,
      stdout: expect.stringContaining(`It lacks the end of campaign-${game.id}`),
      stderr: expect.stringContaining('Still damaged'),
    });
  });

  test('import repairs it beside the running server, and all later play stays', async () => {
    const watcher = squad.owner.socket('campaignChanged', { campaignId: game.id }, 'version damage { moment }');
    expect(await watcher.until()).toEqual({ version: 2, damage: { moment: 3 } });
    expect(await server.run('import', backup)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`Repaired append 3 of campaign-${game.id}.`),
    });
    expect(await watcher.until(({ version }) => version === 5)).toEqual({ version: 5, damage: null });
    await watcher.close();
    expect(await game.read('version moments { edges { node { summary hash } } }')).toEqual(before);
    expect([await game.play(claim('alarm-off')), await sibling.read(), await newer.read()]).toMatchObject([
      { version: 6 },
      { version: 2 },
      { version: 2 },
    ]);
  });

  test('a campaign of which nothing can be read, or a squad’s own stream, says so too, even without projections', async () => {
    const answers = [await all(squad), await all(other)];
    await other.owner.call('renameSquad', { squadId: other.squadId, name: 'Other' });
    await server.run('export', '--out', backup);
    await server.restart('SIGTERM', async () => {
      rmSync(join(server.data, 'projections.sqlite'));
      damage(server, `campaign-${sibling.id}`, 0, torn);
      damage(server, `squad-${other.squadId}`, 1, torn);
    });
    expect(await squad.read('damage { campaignId moment }')).toEqual({
      damage: [{ campaignId: sibling.id, moment: 1 }],
    });
    expect(await squad.owner.failure('campaign', { id: sibling.id })).toMatchObject({
      message: expect.stringContaining('damaged at entry 1'),
    });
    expect(await client(server, other.owner.token).failure('squad', { id: other.squadId })).toEqual({
      code: 'UNAVAILABLE',
      message: expect.stringContaining(`damaged, at append 2 of squad-${other.squadId}`),
    });
    expect(await server.run('import', backup)).toMatchObject({ code: 0 });
    expect([await all(squad), await all(other)]).toEqual(answers);
    expect(await server.run('verify')).toMatchObject({ code: 0 });
  });
});
