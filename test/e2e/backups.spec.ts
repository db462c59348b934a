import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expectKnownAnswers, storedLogs, unpack } from '../stored-logs/stored-log';
import { client } from './client';
import { debrief, scratchFolder, startServer } from './server';
import { campaignOf, challenge, claim, everything, newSquad, win } from './squad';
import { eventually } from './wire';

const scratch = scratchFolder();
const file = join(scratch, 'backup.jsonl');
let home;
let squad;

beforeAll(async () => {
  home = await startServer({ store: 'embedded' });
  squad = await newSquad(home);
});
afterAll(async () => {
  await home.stop();
  rmSync(scratch, { recursive: true });
});

test('a backup made during play moves a squad to EventStoreDB, with its tokens and its signing key, and never over newer play', async () => {
  const campaign = await squad.start();
  await campaign.play(win());
  const removed = await squad.admit('PLAYER');
  await squad.owner.call('revokeMember', { squadId: squad.squadId, memberId: removed.id });
  await campaign.play(claim('no-alarm'));
  const certify = (who) =>
    who.call('certifyChallenge', { squadId: squad.squadId, challenge: challenge('no-alarm') }, 'fingerprint');
  const certificate = await certify(squad.owner);
  const before = await squad.read(everything({ unique: true }));

  const busy = await (await newSquad(home, 'Busy')).start();
  let exported;
  home.run('export', '--out', file).then((result) => (exported = result));
  for (let archived = true; !exported; archived = !archived) await Promise.all([sleep(20), busy.archive(archived)]);
  expect(exported).toMatchObject({ code: 0, stderr: '' });
  expect(statSync(file).mode & 0o777).toBe(0o600);

  const away = await startServer({ store: 'eventstoredb' });
  try {
    const stored = join(scratch, 'stored.jsonl.gz');
    await debrief(['export', '--data', unpack(storedLogs.at(-1), join(scratch, 'stored')), '--out', stored]);
    for (const backup of [file, stored])
      expect(await away.run('import', backup)).toMatchObject({ code: 0, stderr: '' });
    await expectKnownAnswers(storedLogs.at(-1), away, ({ variables }) => !variables.at);

    const owner = client(away, squad.owner.token);
    expect(await owner.call('squad', { id: squad.squadId }, everything({ unique: true }))).toEqual(before);
    expect(await client(away, removed.token).failure('me')).toMatchObject({ code: 'UNAUTHENTICATED' });
    expect((await certify(owner)).fingerprint).toBe(certificate.fingerprint);
    const moved = campaignOf(owner, campaign.id);
    const newer = await moved.play(win());
    expect((await away.run('import', file)).stdout).toMatch(/newer play, which stays[^]*Restored 0 appends/);
    expect(await moved.read()).toEqual(newer);
  } finally {
    await away.stop();
  }
});

test('a dry run, a cut file and a missing file do not even make the folder', async () => {
  const data = join(scratch, 'untouched');
  const cut = join(scratch, 'cut.jsonl');
  writeFileSync(cut, readFileSync(file).subarray(0, -100));
  const run = (...args) => debrief(['import', ...args, '--data', data]);
  const [dry, ...refused] = await Promise.all([run('--dry-run', file), run(cut), run(join(scratch, 'none'))]);
  expect(dry).toMatchObject({ code: 0, stdout: expect.stringMatching(/Squads: 2\. Campaigns: 2\./) });
  expect(refused).toMatchObject([
    { code: 1, stderr: expect.stringMatching(/^debrief: .*cut short.*\n$/) },
    { code: 1, stderr: expect.stringMatching(/^debrief: .*no such file.*\n$/) },
  ]);
  expect(existsSync(data)).toBe(false);
});

test('an export does not replace the log', async () => {
  const refused = await home.run('export', '--out', join(home.data, 'events.sqlite'));
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('could replace a database') });
});

test('a server on the embedded store makes the day’s backup, which brings back a lost log', async () => {
  const before = await squad.read(everything({ unique: true }));
  const folder = join(home.data, 'backups');
  const daily = () => existsSync(folder) && readdirSync(folder).find((name) => name.endsWith('.gz'));
  await home.restart('SIGTERM');
  await eventually(daily);
  await home.restart('SIGTERM', async () => {
    rmSync(join(home.data, 'events.sqlite'));
    expect(await home.run('import', join(folder, daily()))).toMatchObject({ code: 0 });
  });
  expect(await squad.read(everything({ unique: true }))).toEqual(before);
});
