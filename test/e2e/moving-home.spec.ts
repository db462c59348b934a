import { randomUUID } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { copyOf, pagesOf } from '../worker/copy';
import { appends, client } from './client';
import { fileRequest, refusalOf } from './files';
import { storedRecords } from './log';
import { debrief, scratchFolder, startServer } from './server';
import { campaignOf, claim, everything, newSquad, win } from './squad';

const SEATS = `state { ... on MandalorianState {
  seats { mine handSize secrets { motivation hand } } options { action refusal { code } }
} }`;
const DIVERGED = /CONFLICT: This squad has gone on differently/;
const HAND = Array(4).fill(expect.any(String));

let server, phone, otherPhone;
const scratch = scratchFolder();
beforeAll(async () => {
  [server, phone, otherPhone] = await Promise.all(
    [undefined, 'worker', 'worker'].map((store) => startServer({ store })),
  );
});
afterAll(async () => {
  await Promise.all([server, phone, otherPhone].map((home) => home.stop()));
  rmSync(scratch, { recursive: true });
});

/** A squad in one home, as the holder of a token finds it. */
function squadAt(home, squadId, token) {
  const owner = client(home, token);
  const play = (campaignId, action, who = owner) => who.call('playMandalorian', { campaignId, action });
  const table = async (id, who = owner) => (await who.call('campaign', { id }, SEATS)).state;
  return {
    ...{ home, squadId, owner, play, table },
    file: async () =>
      Buffer.from(await (await fileRequest(home, owner, `squads/${squadId}/squad.jsonl.gz`)).arrayBuffer()),
    all: () => owner.call('squad', { id: squadId }, `movedTo ${everything({ unique: true })}`),
    mark: (to, more = {}) => owner.call('markSquadMoved', { squadId, to, ...more }, 'movedTo'),
    campaign: (id) => campaignOf(owner, id),
    async startMission(players = 2) {
      const setup = { mission: 'ADVANCED_1', mode: 'SANDBOX', players, digital: ['SKILLS', 'MOTIVATIONS'] };
      return (await owner.call('startMandalorian', { squadId, setup }, 'id')).id;
    },
    /** Deals four hands, and takes the deal back. */
    async nextDeal(id) {
      await play(id, { beginLiveLog: true });
      const { seats } = await table(id);
      await campaignOf(owner, id).undo((await campaignOf(owner, id).read()).head.number);
      return seats;
    },
    async playCard(id) {
      await play(id, (await table(id)).options.find(({ action, refusal }) => action.playCard && !refusal).action);
    },
  };
}

async function founded(home) {
  const squad = await newSquad(home);
  return { ...squad, ...squadAt(home, squad.squadId, squad.owner.token) };
}

const upload = (home, body, who = null, headers = {}) => fileRequest(home, who, 'squads', { body, ...headers });

async function bring(home, file, outcome, who = null) {
  const reply = await (await upload(home, file, who)).json();
  expect(reply).toMatchObject({ outcome });
  return squadAt(home, reply.squadId, reply.token);
}

async function expectRefused(squad, file, cause, who = squad.owner) {
  const before = await appends(squad.home);
  expect(await refusalOf(upload(squad.home, file, who))).toMatch(cause);
  expect(await appends(squad.home)).toBe(before);
}

/** One mission with hands in play, and one that has yet to be dealt. */
async function withMissions(squad) {
  const [dealt, undealt] = [await squad.startMission(), await squad.startMission(4)];
  await squad.play(dealt, { takeSeats: [1, 2] });
  await squad.play(dealt, { beginLiveLog: true });
  await squad.play(undealt, { takeSeats: [1, 2, 3, 4] });
  return { dealt, undealt };
}

function saved(file) {
  const path = join(scratch, `${randomUUID()}.jsonl.gz`);
  writeFileSync(path, file);
  return path;
}

describe('a device’s backup', () => {
  let squad, dealt, undealt, file, before, nextDeal;
  beforeAll(async () => {
    squad = await founded(phone);
    await (await squad.start()).play(win(['tnt']));
    ({ dealt, undealt } = await withMissions(squad));
    [file, before] = [await squad.file(), [await squad.all(), await squad.table(dealt)]];
    nextDeal = await squad.nextDeal(undealt);
  });

  test('restores whole on another device: the same history, the same hands and the same next draws', async () => {
    const restored = await bring(otherPhone, file, 'arrived');
    expect([await restored.all(), await restored.table(dealt)]).toEqual(before);
    expect(before[1].seats).toMatchObject(Array(2).fill({ secrets: { hand: HAND } }));
    expect(await restored.nextDeal(undealt)).toEqual(nextDeal);
  });

  test('keeps its hands on a server, whose draws the file’s holder cannot work out, even after the server is restored', async () => {
    const moved = await bring(server, file, 'arrived');
    expect([await moved.all(), await moved.table(dealt)]).toEqual(before);
    const backup = join(scratch, 'server.jsonl.gz');
    expect(await server.run('export', '--out', backup)).toMatchObject({ code: 0 });
    const onServer = await moved.nextDeal(undealt);
    expect(onServer).not.toEqual(nextDeal);

    const restored = await startServer();
    try {
      expect(await restored.run('import', backup)).toMatchObject({ code: 0 });
      expect(await squadAt(restored, moved.squadId, moved.owner.token).nextDeal(undealt)).toEqual(onServer);
    } finally {
      await restored.stop();
    }
  });
});

test('a squad goes from a server to a device and back in mid-mission, and each home shows the right hands', async () => {
  const squad = await founded(server);
  const second = await squad.admit('PLAYER');
  const [id, undealt] = [await squad.startMission(), await squad.startMission(4)];
  await squad.play(undealt, { takeSeats: [1, 2, 3, 4] });
  await squad.play(id, { takeSeats: [1] });
  await squad.play(id, { takeSeats: [2] }, second);
  await squad.play(id, { beginLiveLog: true });
  const [dealtAt, firstTable] = [(await squad.campaign(id).read()).head.number, await squad.table(id, second)];

  const away = await bring(phone, await squad.file(), 'arrived');
  const secrets = { hand: HAND, motivation: expect.stringMatching(/LOYAL|TRAITOR/) };
  expect((await away.table(id)).seats).toMatchObject(Array(2).fill({ mine: true, secrets }));
  const spare = await bring(otherPhone, await away.file(), 'arrived');
  expect([await spare.table(id), await spare.nextDeal(undealt)]).toEqual([
    await away.table(id),
    await away.nextDeal(undealt),
  ]);

  await away.playCard(id);
  const file = await away.file();
  await expectRefused(squad, file, /CONFLICT: Members hold hidden cards/);
  await squad.mark('my phone');
  const back = await bring(server, file, 'updated', squad.owner);
  expect([await back.all(), await back.table(id)]).toEqual([await away.all(), await away.table(id)]);
  expect((await back.table(id, second)).seats).toMatchObject([
    { handSize: 3, secrets: null },
    { handSize: 4, secrets: null },
  ]);
  expect(await second.call('campaign', { id }, SEATS.replace('state', `state(at: ${dealtAt})`))).toEqual({
    state: firstTable,
  });

  const copy = copyOf(otherPhone, back.owner);
  await copy.fill();
  const offline = await copy.send('campaign', { id }, `squad { movedTo } ${SEATS}`);
  expect(offline.data.campaign).toEqual({ squad: { movedTo: null }, state: await back.table(id) });
  const sent = JSON.stringify(await pagesOf(second, '{}'));
  const secretsKept = (await storedRecords(server)).flatMap(({ data }) => data.secret ?? []);
  const words = secretsKept.flatMap(({ salt, value }) => [salt, value.seed ?? salt]);
  expect([sent.includes(`home-${squad.squadId}`), words.filter((word) => sent.includes(word))]).toEqual([true, []]);

  await back.play(id, { correct: { seat: 2 } });
  await back.playCard(id);
  const again = await bring(phone, await back.file(), 'updated');
  expect((await again.table(id)).seats).toMatchObject(Array(2).fill({ mine: true, secrets: { hand: HAND.slice(1) } }));
});

describe.each([
  ['another device', () => otherPhone],
  ['a server', () => server],
])('on %s', (_, destination) => {
  let squad, there, first, second, oldest;
  beforeAll(async () => {
    squad = await founded(phone);
    [first, second] = [await squad.start(), await squad.start()];
    await withMissions(squad);
    oldest = await squad.file();
    there = await bring(destination(), oldest, 'arrived');
  });

  test('a newer file adds what is new, twice over, and a resend gets its first answer and writes nothing', async () => {
    const commandId = { 'debrief-command-id': randomUUID() };
    for (const playOn of [() => first.play(win()), async () => (await squad.start()).play(win(['tnt']))]) {
      await playOn();
      const file = await squad.file();
      const send = async () => (await upload(there.home, file, there.owner, commandId)).json();
      const [reply, written] = [await send(), await appends(there.home)];
      expect(reply).toMatchObject({ outcome: 'updated' });
      expect(await squadAt(there.home, reply.squadId, reply.token).all()).toEqual(await squad.all());
      expect([await send(), await appends(there.home)]).toEqual([reply, written]);
    }
  });

  test('an older file changes nothing, not even that the squad has moved', async () => {
    await there.mark('the cellar');
    const before = await there.all();
    expect(await (await bring(there.home, oldest, 'unchanged', there.owner)).all()).toEqual(before);
    await there.mark(null);
  });

  test('a file is refused if both homes played on, in different campaigns or in the same', async () => {
    await there.campaign(first.id).play(claim('no-alarm'));
    await second.play(win());
    await expectRefused(there, await squad.file(), DIVERGED);
    await first.play(claim('no-grenade'));
    await expectRefused(there, await squad.file(), DIVERGED);
  });

  test('so is one that lacks a campaign that was started here', async () => {
    const other = await founded(phone);
    const here = await bring(there.home, await other.file(), 'arrived');
    await here.startMission();
    await other.start();
    await expectRefused(here, await other.file(), DIVERGED);
  });
});

test('an older download leaves a server’s own squad its next draws', async () => {
  const squad = await founded(server);
  const { undealt } = await withMissions(squad);
  const [file, deal, written] = [await squad.file(), await squad.nextDeal(undealt), await appends(server)];
  await bring(server, file, 'unchanged', squad.owner);
  expect([await appends(server), await squad.nextDeal(undealt)]).toEqual([written, deal]);
});

test('only its owner adds to a squad on a server', async () => {
  const [squad, neighbours] = [await founded(server), await founded(server)];
  const [player, viewer] = [await squad.admit('PLAYER'), await squad.admit('VIEWER')];
  const away = await bring(phone, await squad.file(), 'arrived');
  await away.startMission();
  const file = await away.file();
  await expectRefused(squad, file, /^409 CONFLICT: .*already has/, null);
  await expectRefused(squad, file, /^401 UNAUTHENTICATED/, { token: 'made-up' });
  for (const who of [neighbours.owner, viewer, player]) await expectRefused(squad, file, /^403 FORBIDDEN/, who);
  await bring(server, file, 'updated', squad.owner);
  expect(await player.call('squad', { id: squad.squadId }, 'campaigns { totalCount }')).toEqual({
    campaigns: { totalCount: 1 },
  });
});

test('a squad that has moved says where, can be read, and takes no play until its owner takes that back', async () => {
  const squad = await founded(server);
  const { squadId, owner } = squad;
  const [player, { code }, game] = [await squad.admit('PLAYER'), await squad.invite('PLAYER'), await squad.start()];
  const played = await game.play(win(), { commandId: 'before the move' });
  expect(await player.failure('markSquadMoved', { squadId, to: 'my phone' })).toMatchObject({ code: 'FORBIDDEN' });
  const mark = () => squad.mark('Ada’s <phone>', { commandId: 'the move' });
  const [marked, written] = [await mark(), await appends(server)];
  expect([marked, await mark(), await player.call('squad', { id: squadId }, 'movedTo')]).toEqual(
    Array(3).fill({ movedTo: 'Ada’s <phone>' }),
  );

  const campaignId = game.id;
  for (const [who, field, args] of [
    [player, 'playVSabotage', { campaignId, action: win() }],
    [player, 'undo', { campaignId, moment: 2 }],
    [player, 'fork', { campaignId }],
    [player, 'amendVSabotage', { campaignId, edits: [{ how: 'STRIKE', moment: 2 }] }],
    [player, 'archiveCampaign', { campaignId }],
    [player, 'describePlay', { campaignId, span: 1, details: { note: 'Rain' } }],
    [player, 'startMandalorian', { squadId, setup: { mission: 'STORY_1' } }],
    [player, 'tickPaperSheet', { squadId, game: 'V_SABOTAGE', tick: [{ challenge: 'vs.challenge.tnt' }] }],
    [player, 'editMandalorianBox', { squadId, entry: { mission: { id: 'STORY_3', extraSlots: 1 } } }],
    [owner, 'renameSquad', { squadId, name: 'Gone' }],
    [client(server), 'acceptInvitation', { code, name: 'Late' }],
  ]) {
    const message = expect.stringContaining('Ada’s <phone>');
    expect([field, await who.failure(field, args)]).toMatchObject([field, { code: 'FORBIDDEN', message }]);
  }
  expect([await game.play(win(), { commandId: 'before the move' }), await appends(server)]).toEqual([played, written]);

  expect(await squad.mark(null)).toEqual({ movedTo: null });
  expect(await campaignOf(player, campaignId).play(win())).toMatchObject({ version: 3 });
});

test('`debrief import` takes a device’s file and a newer one with their secrets, and refuses one that diverged', async () => {
  const squad = await founded(phone);
  const game = await squad.start();
  const folder = { data: join(scratch, 'data'), env: {} };
  const importing = (file) => debrief(['import', saved(file), '--data', folder.data]);
  const entriesIn = async (home) =>
    (await storedRecords(home)).flatMap(({ stream, data }) => (stream === `campaign-${game.id}` ? data : []));

  const oldest = await squad.file();
  await game.play(win());
  for (const file of [oldest, await squad.file()]) expect(await importing(file)).toMatchObject({ code: 0, stderr: '' });
  expect(await entriesIn(folder)).toEqual(await entriesIn(phone));

  const written = await appends(folder);
  const other = await bring(otherPhone, oldest, 'arrived');
  await other.startMission();
  const stderr = expect.stringContaining('gone on differently');
  expect(await importing(await other.file())).toMatchObject({ code: 1, stderr });
  expect(await appends(folder)).toBe(written);
});
