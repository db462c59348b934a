import { setTimeout as sleep } from 'node:timers/promises';
import { nodes } from './client';
import { insert, loneTerrain, move, played, quietWin, wound } from './live-terrain';
import { startServer } from './server';
import { challenge, claim, newSquad, win, withdraw } from './squad';

let server;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

const sheet = async (squad, name, selection) =>
  (await squad.read(`challenges(game: V_SABOTAGE, id: "${challenge(name)}") { ${selection} }`)).challenges[0];
const caveats = async (game, span = 1) => [
  ...new Set((await game.read(`audits(span: ${span}) { caveats }`)).audits.flatMap((each) => each.caveats)),
];

async function instant() {
  await sleep(3);
  return sleep(3, new Date().toISOString());
}

test('a verdict tells who claimed it and when, and every change since, newest first', async () => {
  const squad = await newSquad(server);
  const nancy = await squad.admit('PLAYER');
  const game = await squad.start();
  await game.play(win());
  await nancy.call('playVSabotage', { campaignId: game.id, action: claim('tnt') });
  const { audits } = await sheet(squad, 'tnt', 'audits { claim { number at by { name } } }');
  expect(audits).toEqual([{ claim: { number: 3, at: expect.any(String), by: { name: 'Nancy' } } }]);

  await game.play(withdraw('tnt'));
  await game.undo(4);
  await game.rewind(2);
  await game.redo();
  const CHANGES = 'history { edges { node { before after cause by { name } moment { number } } } }';
  const progress = await sheet(squad, 'tnt', `${CHANGES} audits { ${CHANGES} }`);
  expect(progress.audits[0].history).toEqual(progress.history);
  expect(
    nodes(progress.history).map(({ before, after, cause, by, moment }) => [
      cause,
      moment.number,
      before,
      after,
      by.name,
    ]),
  ).toEqual([
    ['REDO', 3, null, 'ATTESTED', null],
    ['REWIND', 2, 'ATTESTED', null, null],
    ['UNDO', 4, null, 'ATTESTED', null],
    ['PLAY', 4, 'ATTESTED', null, null],
    ['PLAY', 3, null, 'ATTESTED', 'Nancy'],
  ]);
});

test('after an amendment the audit points at the wound, whether or not the challenge was claimed', async () => {
  const squad = await newSquad(server);
  const [proven, claimed] = [await played(squad, quietWin), await played(squad, [...quietWin, claim('unhurt-sniper')])];
  await proven.amend([insert(4, wound('SNIPER'))]);
  expect(await sheet(squad, 'unhurt-sniper', 'earned audits { scored campaignId }')).toEqual({
    earned: 1,
    audits: [{ scored: true, campaignId: claimed.id }],
  });

  await claimed.amend([insert(4, wound('SNIPER'))]);
  const { earned, audits, history } = await sheet(
    squad,
    'unhurt-sniper',
    'earned audits { verdict evidence { summary edit } } history(first: 2) { edges { node { cause after evidence { summary edit } } } }',
  );
  const theWound = { summary: 'Sniper was wounded', edit: 'INSERT_AFTER' };
  expect([earned, audits[0].verdict, audits[0].evidence[0]]).toEqual([0, 'REFUTED', theWound]);
  expect(nodes(history)[1]).toEqual({ cause: 'AMENDMENT', after: null, evidence: [theWound] });
});

describe('caveats', () => {
  test('an amendment is named on its own terrain, and on no other', async () => {
    const squad = await newSquad(server);
    const game = await played(squad, [win(['tnt']), win(['mg42-nest']), win(['no-grenade'])], {
      operations: ['silence'],
      commandos: ['SNIPER', 'MEDIC'],
    });
    await game.amend([{ how: 'REPLACE', moment: 3, action: win(['no-crowbar']) }]);
    expect([await caveats(game, 1), await caveats(game, 2), await caveats(game, 3)]).toEqual([
      [],
      [expect.stringMatching(/terrain 2 was changed afterwards, at entry 5/)],
      [],
    ]);
  });

  const roll = { rollDice: { blueFaces: [1] } };
  const UNDONE = [expect.stringContaining('seen and then undone')];
  test.each([
    ['a roll that is undone', [roll, 'undo'], UNDONE],
    ['the same, with the next action undone too', [roll, 'undo', wound('MEDIC'), 'undo'], UNDONE],
    ['a roll that is undone and redone', [roll, 'undo', 'redo'], []],
    ['an undo that stops short of the roll', [roll, move('SNIPER'), 'undo'], []],
    ['an amendment before the roll, which is then undone', [roll, 'amend', 'undo'], []],
  ])('%s', async (_, steps, expected) => {
    const game = await played(await newSquad(server), quietWin.slice(0, 2), loneTerrain);
    const travel = {
      undo: async () => game.undo((await game.read()).head.number),
      redo: game.redo,
      amend: () => game.amend([insert(3, wound('MEDIC'))]),
    };
    for (const step of steps) await (travel[step]?.() ?? game.play(step));
    await game.play(win(['tnt']));
    expect((await caveats(game)).filter((text) => /undone|changed afterwards/.test(text))).toEqual(expected);
  });

  test('vs.medal.unlock: a game that used a medal’s card keeps it when the medal goes, with a caveat until it is back', async () => {
    const squad = await newSquad(server);
    const first = await played(squad, [win(['tnt', 'no-grenade'])]);
    const gains = [{ objective: {} }, { giveXp: 'SNIPER' }, { keepXp: { card: 'medal-1-1' } }];
    const setup = { operations: ['silence'], modes: ['XP'], commandos: ['SNIPER', 'MEDIC'] };
    const [user, other] = [
      await played(squad, [...gains, win(['no-crowbar'])], setup),
      await played(squad, [win(['no-first-aid'])], setup),
    ];
    await first.undo(2);
    expect([await caveats(user), await caveats(other)]).toEqual([
      [expect.stringContaining('no longer has: King’s recommendation')],
      [],
    ]);

    await user.amend([insert(1, { rollDice: { blueFaces: [6] } })]);
    expect(
      (await user.read('state { ... on VSabotageState { troopers { cards { name } } } }')).state.troopers[0].cards,
    ).toEqual([{ name: 'Endurance' }]);
    await first.redo();
    expect(await caveats(user)).toEqual([expect.stringContaining('was changed')]);
  });

  test('ma.challenge.history-repeats names an amendment in any mission of the run', async () => {
    const { owner, squadId } = await newSquad(server);
    const story = (number, more = {}) => ({
      mission: `STORY_${number}`,
      difficulty: 'STANDARD',
      outcome: { result: 'WON' },
      ...more,
    });
    const { id: campaignId } = await owner.call('startMandalorian', { squadId, setup: story(1) }, 'id');
    for (const number of [2, 3, 4])
      await owner.call('playMandalorian', { campaignId, action: { setUp: story(number) } });
    const edits = [{ how: 'REPLACE', moment: 2, action: { setUp: story(2, { bis: true }) } }];
    const { audits } = await owner.call('amendMandalorian', { campaignId, edits }, 'audits(span: 4) { caveats }');
    expect(audits).toEqual([{ caveats: [expect.stringContaining('Story mission 2 variant was changed')] }]);
  });
});

test('a squad can count only what is proven, and change its mind', async () => {
  const squad = await newSquad(server);
  await played(squad, [win(['tnt', 'unhurt-sniper'])]);
  const live = await played(squad, quietWin);
  const count = (provenOnly) =>
    squad.owner.call('chooseCounting', { squadId: squad.squadId, provenOnly }, 'provenOnly');
  const standing = async () => ({
    tnt: await sheet(squad, 'tnt', 'earned audits { verdict counts scored }'),
    scorer: (await sheet(squad, 'unhurt-sniper', 'audits { verdict scored }')).audits[0],
    points: (await squad.ticked()).reduce((a, b) => a + b),
    chart: (await squad.read('statistics(game: V_SABOTAGE) { points { total } }')).statistics.points.at(-1).total,
  });
  const before = await standing();
  expect(before).toMatchObject({
    tnt: { earned: 4 },
    scorer: { verdict: 'ATTESTED', scored: true },
    chart: before.points,
  });

  expect(await count(true)).toEqual({ provenOnly: true });
  const tnt = { earned: 0, audits: [{ verdict: 'ATTESTED', counts: false, scored: false }] };
  expect(await standing()).toEqual({
    tnt,
    scorer: { verdict: 'PROVEN', scored: true },
    points: before.points - 4,
    chart: before.points - 4,
  });
  await live.undo(15);
  const next = await played(squad, [win(['mg42-nest', 'no-grenade'])], {
    operations: ['silence'],
    modes: ['XP'],
    commandos: ['SNIPER', 'MEDIC'],
  });
  expect((await next.read('state { ... on VSabotageState { medalCards { name } } }')).state.medalCards).toEqual([]);
  await next.undo(2);
  await live.redo();
  await count(false);
  expect(await standing()).toEqual(before);
});

test('challenges and medals as of a date are those that the squad had then', async () => {
  const squad = await newSquad(server);
  const game = await squad.start();
  const times = [await instant()];
  for (const step of [() => game.play(win(['tnt'])), () => game.play(win(['no-grenade'])), () => game.rewind(1)]) {
    await step();
    times.push(await instant());
  }
  const then = async (at) => {
    const { medals, challenges } = await squad.read(
      `medals(asOf: "${at}") { ticked earned } challenges(game: V_SABOTAGE, id: "${challenge('tnt')}", asOf: "${at}") { earned }`,
    );
    return [challenges[0].earned, medals[0].ticked, medals[0].earned];
  };
  expect(await Promise.all(times.map(then))).toEqual([
    [0, 0, false],
    [4, 4, false],
    [4, 5, true],
    [0, 0, false],
  ]);
  expect(
    await squad.owner.failure('squad', { id: squad.squadId }, 'medals(asOf: "last week") { ticked }'),
  ).toMatchObject({ code: 'BAD_USER_INPUT' });
});
