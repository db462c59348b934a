import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { hashSecret } from '@debrief/squads';
import { chainEntry } from '@debrief/timeline';
import { openEventStore } from '../../apps/api/src/ports/event-store';
import { backupText } from '../../libs/backups/src/file/write';
import { appends, client } from './client';
import { fileRequest, refusalOf, verified } from './files';
import { storedRecords } from './log';
import { startServer } from './server';
import { campaignOf, claim, everything, newSquad, win } from './squad';
import { eventually } from './wire';

const SEATS =
  '... on MandalorianState { turn seats { handSize hasMotivation secrets { motivation hand } } options { action refusal { code } } }';
const linesOf = (file) =>
  gunzipSync(file)
    .toString()
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

let home, away;
beforeAll(
  async () => ([home, away] = await Promise.all([startServer({ env: { DEBRIEF_UPLOADS: 'no' } }), startServer()])),
);
afterAll(() => Promise.all([home.stop(), away.stop()]));

const download = async ({ owner, squadId }) =>
  Buffer.from(await (await fileRequest(home, owner, `squads/${squadId}/squad.jsonl.gz`)).arrayBuffer());
const upload = (server, body, headers = {}) => fileRequest(server, null, 'squads', { body, ...headers });

async function withStore({ env, data }, work) {
  const store = await openEventStore({ url: env.EVENTSTORE_URL, dataDir: data, namespace: env.DEBRIEF_NAMESPACE });
  await work(store).finally(() => store.close());
}

/** A file with well-made chains and checksum, as anyone could write. */
async function rewritten(file, edit) {
  const [header, ...lines] = linesOf(file);
  const ends = new Map();
  const records = edit(lines.slice(0, -1)).map(({ stream, data, ...record }) => {
    const { revision = -1, hash = null } = ends.get(stream) ?? {};
    const sealed = chainEntry(stream, hash, { ...data, hash: undefined });
    ends.set(stream, { revision: revision + 1, hash: sealed.hash });
    return { ...record, stream, revision: revision + 1, data: sealed };
  });
  let text = '';
  for await (const piece of backupText(header, [records])) text += piece;
  return text;
}

test('a squad moves in mid-mission: its history and tokens go with it, its secrets stay, and play goes on', async () => {
  const squad = await newSquad(home);
  const { squadId, owner } = squad;
  const second = await squad.admit('PLAYER');
  const campaign = await squad.start();
  for (const action of [win(), claim('no-alarm')]) await campaign.play(action);
  await owner.call('fork', { campaignId: campaign.id });
  await owner.call('certifyChallenge', { squadId, challenge: 'vs.challenge.no-alarm' });
  await campaign.archive(true);
  const setup = { mission: 'ADVANCED_1', mode: 'SANDBOX', players: 2, digital: ['SKILLS', 'MOTIVATIONS'] };
  const { id: campaignId } = await owner.call('startMandalorian', { squadId, setup }, 'id');
  const play = (who, action) => who.call('playMandalorian', { campaignId, action });
  await play(owner, { takeSeats: [1] });
  await play(second, { takeSeats: [2] });
  await play(owner, { beginLiveLog: true });
  await newSquad(home, 'Neighbours');

  const file = await download(squad);
  const text = gunzipSync(file).toString();
  const secrets = (await storedRecords(home)).flatMap(({ data }) => data.secret ?? []);
  for (const word of [
    ...secrets.flatMap(({ salt, value }) => [salt, value.seed ?? salt]),
    'signer',
    'Neighbours',
    owner.token,
  ])
    expect(text).not.toContain(word);

  const commandId = { 'debrief-command-id': randomUUID() };
  const pass = await (await upload(away, file, commandId)).json();
  expect(pass).toMatchObject({ squadId, name: 'Baker Street' });
  const arrived = await appends(away);
  expect(await (await upload(away, file, commandId)).json()).toEqual(pass);
  expect(await refusalOf(upload(home, file))).toMatch(/^403 FORBIDDEN: .*takes no squads/);
  expect(await refusalOf(upload(away, file))).toMatch(/^409 CONFLICT: .*already has/);
  expect(await appends(away)).toBe(arrived);

  const [newOwner, sameSecond] = [client(away, pass.token), client(away, second.token)];
  const [here, there] = [
    await squad.read(everything({ unique: true })),
    await newOwner.call('squad', { id: squadId }, everything({ unique: true })),
  ];
  const past = ({ campaigns, ...rest }) => [
    rest,
    campaigns.edges.slice(1).map(({ node }) => ({ ...node, version: 0 })),
  ];
  expect(past(there)).toEqual(past(here));

  const look = (who) => who.call('campaign', { id: campaignId }, `undoable head { summary } state { ${SEATS} }`);
  const [mine, theirs] = [await look(newOwner), await look(sameSecond)];
  expect(mine.head.summary).toMatch(/dealt again/);
  expect(mine.undoable).toBe(false);
  expect(await newOwner.failure('undo', { campaignId, moment: 5 })).toMatchObject({
    code: 'BAD_USER_INPUT',
    message: expect.stringContaining('move cannot be undone'),
  });
  const hand = Array(4).fill(expect.any(String));
  expect(mine.state.seats).toMatchObject([{ secrets: { hand } }, { handSize: 4, hasMotivation: true, secrets: null }]);
  expect(theirs.state.seats[1].secrets).toEqual({ hand, motivation: expect.stringMatching(/LOYAL|TRAITOR/) });
  const edits = [{ how: 'INSERT_AFTER', moment: 4, action: { harm: { character: 'MANDALORIAN', amount: 1 } } }];
  expect(await newOwner.failure('amendMandalorian', { campaignId, edits })).toMatchObject({
    code: 'BAD_USER_INPUT',
    message: expect.stringContaining('entry 5 stayed behind'),
  });
  await play(newOwner, mine.state.options.find(({ action, refusal }) => action.playCard && !refusal).action);
  expect((await look(newOwner)).undoable).toBe(true);
  await play(newOwner, { endMission: { result: 'LOST' } });
  const certified = await verified(away, newOwner, { squadId, challenge: 'ma.challenge.trust-no-one' });
  expect(certified).toMatchObject({ code: 0, stderr: '', stdout: expect.stringMatching(/^The certificate holds/) });

  const seeds = (await storedRecords(away)).flatMap(({ data }) => data.secret?.value.seed ?? []);
  // One for the squad in its new home, and one for the mission that was dealt again.
  expect(new Set(seeds).size).toBe(2);
  expect(secrets.filter(({ value }) => seeds.includes(value.seed))).toEqual([]);
});

test('a public link moves with its squad, and closes in the home that the squad left', async () => {
  const squad = await newSquad(home);
  const { squadId, owner } = squad;
  await (await squad.start()).play(win(['tnt']));
  const { code } = await owner.call('shareFeat', { squadId, feat: { challenge: 'vs.challenge.tnt' } }, 'code');
  const opened = (server) => client(server).failure('sharedFeat', { code });
  await upload(away, await download(squad));
  expect([await opened(home), await opened(away)]).toEqual([undefined, undefined]);
  await owner.call('markSquadMoved', { squadId, to: 'https://away.example' });
  expect([await opened(home), await opened(away)]).toMatchObject([{ code: 'NOT_FOUND' }, undefined]);
});

test('a paper sheet moves with its squad, and takes more ticks there', async () => {
  const squad = await newSquad(home);
  const { squadId } = squad;
  const tick = (who, name) =>
    who.call('tickPaperSheet', { squadId, game: 'V_SABOTAGE', tick: [{ challenge: `vs.challenge.${name}` }] }, 'id');
  const { id } = await tick(squad.owner, 'tnt');
  const newOwner = client(away, (await (await upload(away, await download(squad))).json()).token);

  expect(await tick(newOwner, 'no-grenade')).toEqual({ id });
  const { medals, campaigns } = await newOwner.call(
    'squad',
    { id: squadId },
    'medals { ticked } campaigns { totalCount }',
  );
  expect([medals[0].ticked, campaigns.totalCount]).toEqual([5, 0]);
});

test('a download does not depend on what was dealt', async () => {
  async function standIns() {
    const squad = await newSquad(home);
    const setup = { mission: 'STORY_1', players: 1, digital: ['SKILLS'] };
    const { id } = await squad.owner.call('startMandalorian', { squadId: squad.squadId, setup }, 'id');
    await squad.owner.call('playMandalorian', { campaignId: id, action: { beginLiveLog: true } });
    const [header, ...lines] = linesOf(await download(squad));
    return [header.standIns[id], lines.at(-2).data.body];
  }
  const first = await standIns();
  expect(first[0].filter(({ type }) => type === 'SkillCardsDealt')).toHaveLength(4);
  expect(await standIns()).toEqual(first);
});

test('an arrival that was cut short shows nothing, and the same file finishes it', async () => {
  const squad = await newSquad(home);
  const campaign = await squad.start();
  await campaign.play(win());
  const file = await download(squad);
  const first = linesOf(file).find(({ type }) => type?.endsWith('CampaignStarted'));
  await withStore(away, (store) => store.append(first.stream, -1, [first]));
  const owner = client(away, squad.owner.token);
  expect(await owner.failure('campaign', { id: campaign.id })).toMatchObject({ code: 'UNAUTHENTICATED' });

  writeFileSync(join(away.data, 'squad.jsonl.gz'), file);
  expect(await away.run('import', join(away.data, 'squad.jsonl.gz'))).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('owner-link'),
  });
  expect(await campaignOf(owner, campaign.id).play(win())).toMatchObject({ head: { number: 3 } });
});

test('a file that is cut, reaches into another squad or cannot be replayed changes nothing, and the server goes on', async () => {
  const [squad, resident] = [await newSquad(home), await newSquad(away)];
  await (await squad.start()).play(win());
  const file = await download(squad);
  const withBody = (at, change) =>
    rewritten(file, (records) =>
      records.with(at, {
        ...records[at],
        data: { ...records[at].data, body: { ...records[at].data.body, ...change } },
      }),
    );
  const before = await appends(away);
  for (const [body, cause] of [
    [file.subarray(0, -30), /cut short/],
    ['Date,Game\n', /not a Debrief backup/],
    [gunzipSync(file).toString().replace(`"squad":"${squad.squadId}"`, '"squad":null'), /whole server/],
    [await withBody(1, { squad: resident.squadId }), /cannot hold .* campaign-/],
    [await withBody(0, { tokenHash: hashSecret(resident.owner.token) }), /cannot hold .* squad-/],
    [
      await rewritten(file, (records) => [...records, { ...records[0], stream: 'signer-mine' }]),
      /cannot hold .* signer-mine/,
    ],
    [await withBody(2, { events: [{ type: 'TokensAdded', pile: 'danger', count: 1e9 }] }), /cannot replay/],
    [await withBody(2, { events: [{ type: 'NoSuchEvent' }] }), /cannot replay/],
  ]) {
    expect(await refusalOf(upload(away, body))).toMatch(new RegExp(`^400 BAD_USER_INPUT: .*${cause.source}`));
  }
  expect(await appends(away)).toBe(before);
  expect(await resident.read('name')).toEqual({ name: 'Baker Street' });
});

test('an entry that breaks the projections of a squad that came as a file stops no other squad', async () => {
  const [squad, resident] = [await newSquad(home), await newSquad(away)];
  const stream = `campaign-${(await squad.start()).id}`;
  expect((await upload(away, await download(squad))).status).toBe(200);
  await withStore(away, async (store) => {
    const { revision, data: last } = (await store.read(stream, 0, 9)).at(-1);
    const data = chainEntry(stream, last.hash, {
      format: 2,
      at: last.at,
      by: null,
      body: { type: 'HeadMoved', how: 'rewind', to: 99 },
    });
    await store.append(stream, revision, [{ id: randomUUID(), type: 'HeadMoved', data }]);
  });
  expect(await (await resident.start()).play(win())).toMatchObject({ version: 2 });
  expect(await client(away, squad.owner.token).call('squad', { id: squad.squadId }, 'damage { moment }')).toEqual({
    damage: [{ moment: 2 }],
  });
  await eventually(() => away.output().stderr.includes('no-such-moment'));
});
