import { bgStats, season } from '../transfer/logs';
import { appends, nodes } from './client';
import { fileRequest } from './files';
import { startServer } from './server';
import { campaignOf, challenge, loss, newSquad, win } from './squad';

let server;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

const PREVIEW = 'challenges { challenge { id } before after } medals { before { earned } after { rank earned } }';
const preview = ({ owner }, { id: campaignId }, args = {}) =>
  owner.call('previewDiscard', { campaignId, ...args }, PREVIEW);
const listed = async (squad, filter = '') =>
  nodes((await squad.read(`campaigns${filter} { edges { node { id } } }`)).campaigns).map(({ id }) => id);

/** All that a game adds to its squad. */
async function totals(squad) {
  const csv = async (name) => (await fileRequest(server, squad.owner, `squads/${squad.squadId}/${name}`)).text();
  const read = await squad.read(`medals { ticked } campaigns { totalCount } moments { totalCount }
    challenges(game: V_SABOTAGE) { earned audits { campaignId } history { totalCount } }
    earlier: challenges(game: V_SABOTAGE, asOf: "2999-01-01T00:00:00Z") { earned }
    statistics(game: V_SABOTAGE) { points { at total } winRates { id played } }`);
  return [read, await csv('plays.csv'), await csv('moments.csv')];
}

test('a campaign is listed as finished while its head is past the result', async () => {
  const squad = await newSquad(server);
  const [game, other] = [await squad.start(), await squad.start()];
  const lists = async () => [await listed(squad, '(finished: true)'), await listed(squad, '(finished: false)')];
  await game.play(loss);
  expect(await lists()).toEqual([[game.id], [other.id]]);
  await squad.owner.call('undo', { campaignId: game.id, moment: 2 });
  expect(await lists()).toEqual([[], [other.id, game.id]]);
});

test('the newest audits are those of the last terrain, and then of the one before', async () => {
  const game = await (await newSquad(server)).start();
  await game.play(win(['tnt']));
  await game.play(win(['tnt']));
  expect(
    await game.read('all: audits { span } one: audits(newest: 1) { span } five: audits(newest: 5) { span }'),
  ).toEqual({
    all: [{ span: 1 }, { span: 2 }],
    one: [{ span: 2 }],
    five: [{ span: 2 }, { span: 1 }],
  });
});

test('a campaign is renamed, also once archived, and undo leaves its name alone', async () => {
  const squad = await newSquad(server);
  const game = await squad.start();
  const args = (name, more = {}) => ({ campaignId: game.id, name, ...more });
  const rename = (name, more = {}) => squad.owner.call('renameCampaign', args(name, more), 'name archived version');
  await game.play(win());
  expect(await game.read('givenName')).toEqual({ givenName: null });

  const first = await rename(' <b>Winter</b> ', { commandId: 'once' });
  expect(first).toEqual({ name: '<b>Winter</b>', archived: false, version: 3 });
  await game.undo(2);
  expect(await game.read('name givenName')).toEqual({ name: first.name, givenName: first.name });
  await game.archive(true);
  expect(await rename('Spring')).toMatchObject({ name: 'Spring', archived: true });

  const written = await appends(server);
  expect(await rename('<b>Winter</b>', { commandId: 'once' })).toEqual(first);
  const refusals = [args(' '), args('a\nb'), args('x'.repeat(81)), args('Late', { expectedVersion: 1 })];
  const codes = refusals.map(async (each) => (await squad.owner.failure('renameCampaign', each)).code);
  expect(await Promise.all(codes)).toEqual(['BAD_USER_INPUT', 'BAD_USER_INPUT', 'LIMIT_EXCEEDED', 'CONFLICT']);
  expect([await appends(server), await game.read('name')]).toEqual([written, { name: 'Spring' }]);
});

test('a discarded game leaves the squad as if it was never played, and restoring brings all of it back', async () => {
  const squad = await newSquad(server);
  const kept = await squad.start();
  await kept.play(win(['no-grenade']));
  const without = await totals(squad);
  const trial = await squad.start();
  await trial.play(win(['tnt', 'no-grenade']));
  const people = [{ name: 'Only in the trial' }];
  await squad.owner.call('describePlay', { campaignId: trial.id, span: 1, details: { people } });
  const withTrial = await totals(squad);
  const names = async () => (await kept.read('play(span: 1) { suggestion { names } }')).play.suggestion.names;
  expect(await names()).toEqual(['Only in the trial']);

  // The other game has earned No grenade too.
  const { challenges } = await squad.read(`challenges(game: V_SABOTAGE, id: "${challenge('tnt')}") { earned }`);
  const [tnt, points] = [{ id: challenge('tnt') }, challenges[0].earned];
  const written = await appends(server);
  const lost = await preview(squad, trial);
  expect(lost.challenges).toEqual([{ challenge: tnt, before: points, after: 0 }]);
  expect(lost.medals).toContainEqual({ before: { earned: true }, after: { rank: 1, earned: false } });
  expect(await appends(server)).toBe(written);

  for (let time = 0; time < 2; time++) await trial.discard(true);
  await squad.owner.call('describePlay', { campaignId: trial.id, span: 1, details: { minutes: null } });
  expect([await totals(squad), await names()]).toEqual([without, []]);
  expect([await listed(squad, '(discarded: true)'), await listed(squad, '(discarded: null)')]).toEqual([
    [trial.id],
    [trial.id, kept.id],
  ]);
  const { audits } = await trial.read('audits { counts scored }');
  expect(audits).toEqual([1, 2].map(() => ({ counts: false, scored: false })));
  expect(await preview(squad, trial)).toEqual({ challenges: [], medals: [] });
  expect((await preview(squad, trial, { discarded: false })).challenges).toEqual([
    { challenge: tnt, before: 0, after: points },
  ]);

  for (let time = 0; time < 2; time++) await trial.discard(false);
  expect(await totals(squad)).toEqual(withTrial);
  await trial.play(win());
});

test('a discarded game takes no play, and a fork or a paper sheet has nothing to lose', async () => {
  const squad = await newSquad(server);
  const { owner, squadId } = squad;
  const game = await squad.start();
  await game.play(win(['tnt']));
  const fork = campaignOf(owner, (await owner.call('fork', { campaignId: game.id }, 'id')).id);
  const ticked = await squad.ticked();
  expect(await preview(squad, fork)).toEqual({ challenges: [], medals: [] });
  for (const discarded of [true, false]) await fork.discard(discarded);
  expect(await squad.ticked()).toEqual(ticked);

  await owner.call('discardCampaign', { campaignId: game.id });
  const commands = { playVSabotage: { action: win() }, undo: { moment: 2 }, archiveCampaign: { archived: false } };
  for (const [field, args] of Object.entries(commands)) {
    const refusal = await owner.failure(field, { campaignId: game.id, ...args });
    expect(refusal).toEqual({ code: 'CONFLICT', message: 'This game is discarded. Restore it first.' });
  }

  const tick = [{ challenge: challenge('tnt') }];
  const { id: campaignId } = await owner.call('tickPaperSheet', { squadId, game: 'V_SABOTAGE', tick }, 'id');
  expect(await owner.failure('discardCampaign', { campaignId })).toMatchObject({ code: 'BAD_USER_INPUT' });
});

test('a discarded import stays so when its log is read again and in the squad’s file, and is restored archived', async () => {
  const squad = await newSquad(server);
  const { owner, squadId } = squad;
  const log = await fileRequest(server, owner, `squads/${squadId}/play-log`, { body: bgStats([season[1]]) });
  const plays = (await log.json()).plays.map(({ input, mission, result }) => ({ ...input, mission, result }));
  const bring = () => owner.call('importPlays', { squadId, plays }, 'added');
  await bring();
  const [campaignId] = await listed(squad);
  await owner.call('renameCampaign', { campaignId, name: 'Wrong' });
  await owner.call('discardCampaign', { campaignId });
  expect([await bring(), await listed(squad)]).toEqual([{ added: 0 }, []]);

  const body = await (await fileRequest(server, owner, `squads/${squadId}/squad.jsonl.gz`)).arrayBuffer();
  await owner.call('deleteSquad', { squadId, name: 'Baker Street' });
  expect(await (await fileRequest(server, null, 'squads', { body })).json()).toMatchObject({ outcome: 'arrived' });
  const fields = 'name archived discarded squad { statistics(game: MANDALORIAN) { winRates(by: MISSION) { played } } }';
  const showing = (discarded, winRates) => ({
    name: 'Wrong',
    archived: true,
    discarded,
    squad: { statistics: { winRates } },
  });
  expect(await owner.call('campaign', { id: campaignId }, fields)).toEqual(showing(true, []));
  const restored = await owner.call('discardCampaign', { campaignId, discarded: false }, fields);
  expect(restored).toEqual(showing(false, [{ played: 1 }]));
});
