import { checkCertificate } from '@debrief/certificates';
import { games } from '../../libs/engine/src/games';
import { insert, loneTerrain, played, strike, wound } from './live-terrain';
import { startServer } from './server';
import { challenge, everything, loss, newSquad, setup, win } from './squad';

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

const nextTurn = { nextTurn: true };

/** Moments 2 to 9: the Medic is wounded at 4, and the terrain is won in turn 5. */
const keyMoments = [
  ...[{ beginKeyMoments: true }, nextTurn, wound('MEDIC'), nextTurn, nextTurn, nextTurn],
  ...[{ blast: { cause: 'TNT', kills: 8 } }, win(['no-grenade'], { complete: true })],
];

async function verdicts(game) {
  const { audits } = await game.read('audits { challenge { id } verdict }');
  return Object.fromEntries(audits.map((it) => [it.challenge.id.replace('vs.challenge.', ''), it.verdict]));
}

const earned = { tnt: 'PROVEN', 'no-grenade': 'ATTESTED', 'two-unseen': 'PROVEN', 'no-alarm': 'PROVEN' };

test('key moments are undone, redone, read at any moment, and rebuilt from the log', async () => {
  const squad = await newSquad(server);
  const game = await played(squad, keyMoments);
  expect(await verdicts(game)).toEqual({ ...earned, 'unhurt-sniper': 'PROVEN' });
  const turnAt = async (at) => (await game.read(`state(at: ${at}) { ... on VSabotageState { turn } }`)).state.turn;
  expect([await turnAt(1), await turnAt(2), await turnAt(8)]).toEqual([null, 1, 5]);

  await game.undo(9);
  expect([await verdicts(game), await squad.ticked()]).toEqual([{}, []]);
  await game.redo();
  const before = await squad.read(everything({ unique: true }));
  await server.rebuildAndRestart();
  expect(await squad.read(everything({ unique: true }))).toEqual(before);
  expect(await squad.ticked()).toEqual([5, 7]);
});

test('an amendment moves a wound to the right commando, and strikes a turn that was tapped twice', async () => {
  const game = await played(await newSquad(server), keyMoments);
  await game.amend([strike(4), insert(5, wound('SNIPER')), strike(6)]);
  expect(await verdicts(game)).toEqual({ ...earned, 'unhurt-medic': 'PROVEN', 'quick-exit': 'PROVEN' });
});

test('a certificate replays key moments, with a carry-over and a closing check that came late', async () => {
  const squad = await newSquad(server);
  const carryOver = [{ commando: 'MEDIC', xpCards: ['blue-1'], items: ['GRENADE'] }];
  const actions = [
    win(),
    { carryOver },
    ...keyMoments.slice(0, -1),
    win(),
    { checkLog: { terrain: 2, complete: true } },
  ];
  await played(squad, actions, { ...loneTerrain, terrain: null, operations: ['silence'], modes: ['XP'] });
  const { text } = await squad.owner.call(
    'certifyChallenge',
    { squadId: squad.squadId, challenge: challenge('no-alarm') },
    'text',
  );
  const { audits, moments } = checkCertificate(text, games);
  expect([audits.map(({ verdict }) => verdict), moments]).toEqual([
    ['proven'],
    { all: 12, judged: 12, secret: 0, earlierRules: 0 },
  ]);
});

const begin = { beginKeyMoments: true };
const tnt = (kills) => ({ blast: { cause: 'TNT', kills } });
const ATTEMPT = 'campaignId span box earned reason score { count goal } conditions { count goal } moment { number }';

async function progress(squad, id, game = 'V_SABOTAGE') {
  const selection = `challenges(game: ${game}, id: "${id}") { best { count goal } bestAttempt { ${ATTEMPT} } }`;
  return (await squad.read(selection)).challenges[0];
}

describe('the best attempt at a challenge', () => {
  test('is the highest count of any game, through undos, amendments, discards and a rebuild', async () => {
    const squad = await newSquad(server);
    const best = async () => (await progress(squad, challenge('tnt'))).best;
    await played(squad, [win()]);
    expect(await best()).toBeNull();

    await played(squad, [begin, tnt(3), tnt(4), win([], { complete: true })]);
    expect(await best()).toEqual({ count: 4, goal: 8 });
    const game = await played(squad, [begin, tnt(6)]);
    expect(await progress(squad, challenge('tnt'))).toMatchObject({
      best: { count: 6, goal: 8 },
      bestAttempt: { campaignId: game.id, span: 1, moment: { number: 3 }, earned: false, reason: null },
    });

    await game.undo(3);
    expect((await best()).count).toBe(4);
    await game.redo();
    await game.play(win());
    await game.amend([strike(3), insert(2, tnt(7))]);
    expect((await best()).count).toBe(7);
    await game.discard(true);
    expect((await best()).count).toBe(4);
    await game.discard(false);
    await server.rebuildAndRestart();
    expect((await best()).count).toBe(7);
  });

  test('says why a full count earned nothing, and owes nothing to a what-if', async () => {
    const squad = await newSquad(server);
    const game = await played(squad, [begin, tnt(2)]);
    const fork = await squad.owner.call('fork', { campaignId: game.id, at: 3 }, 'id');
    await squad.owner.call('playVSabotage', { campaignId: fork.id, action: tnt(7) });
    expect((await progress(squad, challenge('tnt'))).best.count).toBe(2);

    await played(squad, [begin, tnt(8), loss]);
    expect((await progress(squad, challenge('tnt'))).bestAttempt).toMatchObject({
      score: { count: 8, goal: 8 },
      earned: false,
      reason: expect.stringMatching(/lost/),
    });
  });

  test('without a count is a game that failed one condition in play, until the challenge is earned', async () => {
    const squad = await newSquad(server);
    await played(squad, [begin, wound('MEDIC'), win([], { complete: true })]);
    expect(await progress(squad, challenge('unhurt-medic'))).toMatchObject({
      best: null,
      bestAttempt: { conditions: { count: 3, goal: 4 }, reason: 'Medic was wounded.', moment: { number: 3 } },
    });
    expect((await progress(squad, challenge('unhurt-scout'))).bestAttempt).toBeNull();
    await played(squad, [begin, win([], { complete: true })]);
    expect((await progress(squad, challenge('unhurt-medic'))).bestAttempt).toBeNull();
  });

  test('at a long campaign is the terrains won of those on its route', async () => {
    const squad = await newSquad(server);
    await played(squad, [win(), win(), loss], setup);
    // Two operations of three terrains each.
    expect((await progress(squad, challenge('five-terrains'))).best).toEqual({ count: 2, goal: 6 });
    expect((await progress(squad, challenge('ten-terrains'))).best).toBeNull();
  });

  test('of History Repeats is the longest run at a difficulty that is still open', async () => {
    const squad = await newSquad(server);
    const won = (mark, difficulty) => ({ mission: `STORY_${mark}`, difficulty, outcome: { result: 'WON' } });
    const { id } = await squad.owner.call(
      'startMandalorian',
      { squadId: squad.squadId, setup: won(1, 'NOVICE') },
      'id',
    );
    for (const setUp of [won(2, 'NOVICE'), won(3, 'NOVICE'), won(4, 'NOVICE'), won(1, 'EXPERT'), won(2, 'EXPERT')])
      await squad.owner.call('playMandalorian', { campaignId: id, action: { setUp } });
    expect(await progress(squad, 'ma.challenge.history-repeats', 'MANDALORIAN')).toMatchObject({
      best: { count: 2, goal: 4 },
      bestAttempt: { box: 'expert', span: 6 },
    });
  });
});

describe('a terrain’s report', () => {
  async function reportOf(game, span = 1) {
    const selection = 'turns turningPoints { turn kind moment } nearMisses { challenge { id } }';
    const { report } = await game.read(`report(span: ${span}) { ${selection} }`);
    return (
      report && {
        turns: report.turns,
        points: report.turningPoints.map(({ turn, kind, moment }) => `${turn} ${kind} @${moment}`),
        nearly: report.nearMisses.map((each) => each.challenge.id.replace('vs.challenge.', '')).sort(),
      }
    );
  }

  test('places the turning points in their turns, and names what was nearly earned', async () => {
    const seen = { spotted: { commando: 'MEDIC' } };
    const actions = [begin, seen, nextTurn, seen, tnt(2), nextTurn, wound('MEDIC'), tnt(6), nextTurn];
    const game = await played(await newSquad(server), [...actions, win([], { complete: true })]);
    expect(await reportOf(game)).toEqual({
      turns: 4,
      points: ['1 SIGHTING @3', '1 ALARM @3', '3 WOUND @8', '3 ENEMY_DOWN @9', '4 WIN @11'],
      nearly: ['no-alarm', 'tnt', 'two-unseen', 'unhurt-medic'],
    });
    await game.rewind(7);
    expect(await reportOf(game)).toMatchObject({ turns: 3, points: ['1 SIGHTING @3', '1 ALARM @3'] });
  });

  test('leaves out a wound that was a slip', async () => {
    const slip = { correct: { commando: 'MEDIC', wounds: 0, slip: true } };
    const game = await played(await newSquad(server), [begin, wound('MEDIC'), wound('SNIPER'), nextTurn, slip, win()]);
    expect((await reportOf(game)).points).toEqual(['1 WOUND @4', '2 WIN @7']);
  });

  test('makes up no turns for a result alone, or for key moments whose turns nobody tapped', async () => {
    const squad = await newSquad(server);
    const result = await played(squad, [win([], { eliminated: ['MEDIC'] })]);
    expect(await reportOf(result)).toEqual({ turns: null, points: ['null ELIMINATION @2', 'null WIN @2'], nearly: [] });
    expect(await reportOf(result, 2)).toBeNull();
    const untapped = await played(squad, [begin, wound('MEDIC'), loss]);
    expect(await reportOf(untapped)).toMatchObject({ turns: null, points: ['null WOUND @3', 'null LOSS @4'] });
  });
});
