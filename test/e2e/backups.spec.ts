import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expectKnownAnswers, serveStoredLog, storedLogs } from '../stored-logs/stored-log';
import { client } from './client';
import { debrief, startServer } from './server';
import { campaignOf, challenge, claim, everything, newSquad, win } from './squad';
import { eventually } from './wire';

const log = storedLogs.at(-1);
let home, away;
beforeAll(
  async () => ([home, away] = await Promise.all([serveStoredLog(log), startServer({ store: 'eventstoredb' })])),
);
afterAll(() => Promise.all([home.stop(), away.stop()]));

test('the daily backup of an embedded store gives the same answers on EventStoreDB, to the same tokens', async () => {
  const folder = join(home.data, 'backups');
  const daily = await eventually(() => existsSync(folder) && readdirSync(folder).find((name) => name.endsWith('.gz')));
  expect(await away.run('import', join(folder, daily))).toMatchObject({ code: 0 });
  await expectKnownAnswers(log, away, ({ variables }) => !variables.at);
});

test('a backup made during play brings a squad and the signing key, and never overwrites newer play', async () => {
  const squad = await newSquad(home);
  const { squadId } = squad;
  const campaign = await squad.start();
  for (const action of [win(), claim('no-alarm')]) await campaign.play(action);
  const look = async (owner) => [
    await owner.call('squad', { id: squadId }, everything({ unique: true })),
    await owner.call('certifyChallenge', { squadId, challenge: challenge('no-alarm') }, 'fingerprint'),
  ];

  const file = join(away.data, 'backup.jsonl');
  const busy = await (await newSquad(home, 'Busy')).start();
  let exported;
  debrief(['export', '--data', home.data, '--out', file]).then((result) => (exported = result));
  for (let archived = true; !exported; archived = !archived) await Promise.all([sleep(50), busy.archive(archived)]);
  expect(exported).toMatchObject({ code: 0, stderr: '' });
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);

  expect(await away.run('import', file)).toMatchObject({ code: 0 });
  const owner = client(away, squad.owner.token);
  expect(await look(owner)).toEqual(await look(squad.owner));
  const moved = campaignOf(owner, campaign.id);
  const newer = await moved.play(win());
  expect((await away.run('import', file)).stdout).toMatch(/newer play, which stays[^]*Restored 0 appends/);
  expect(await moved.read()).toEqual(newer);
});
