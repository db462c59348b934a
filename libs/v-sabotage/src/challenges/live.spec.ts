import { auditsOf, prospectsOf } from '@debrief/game';
import { vSabotage } from '..';
import { TestGame } from '../testing/game';
import {
  alarmOff,
  begin,
  blast,
  cards,
  check,
  debrief,
  deciding,
  drop,
  dropLog,
  eliminate,
  enter,
  heal,
  leave,
  logged,
  nest,
  nextTurn,
  objective,
  pickUp,
  replace,
  shelf,
  shoot,
  spotted,
  times,
  tnt,
  turnBegins,
  use,
  win,
  winOn,
  won,
  wound,
} from './testing/log';
import {
  apart,
  critical,
  dog,
  dress,
  four,
  full,
  kill,
  modifier,
  nameOf,
  only,
  R,
  sheet,
  team,
  twins,
  wolf,
  xp,
} from './testing/sheet';

const claiming = (game, id, terrain = game.state.lastWon) =>
  game.plays({ claim: { terrain, challenges: [id] } }).audit(nameOf(id), terrain);

/** What a claim comes to: its verdict, or the reason why it is refuted. */
function outcome(id, setUp, steps, terrain) {
  const { verdict, reason } = claiming(logged(setUp, steps).game, id, terrain);
  return verdict === 'refuted' ? reason.key.replace('vs.reason.', '') : verdict;
}

/** Over a whole log: nothing lost comes back, each loss has its moment, and no finished terrain is judged anew. */
function expectSteady(games) {
  const [lost, finished, faults] = [new Set(), new Map(), new Set()];
  for (const { folded, state, moments } of games) {
    state.terrains.forEach(({ status }, index) => {
      const terrain = index + 1;
      const prospects = prospectsOf(vSabotage, folded, terrain);
      for (const { challenge, standing, lostAt } of prospects) {
        const key = `${challenge} on ${terrain}`;
        if (standing === 'ruled-out') lost.add(key);
        else if (lost.has(key)) faults.add(`${key} came back`);
        if (standing === 'ruled-out' && !(lostAt >= 1 && lostAt <= moments.length)) faults.add(`${key} has no moment`);
      }
      if (status === 'ahead' || status === 'in-play') return;
      const judged = JSON.stringify([prospects, auditsOf(vSabotage, folded, terrain)]);
      if ((finished.get(terrain) ?? judged) !== judged) faults.add(`terrain ${terrain} changed`);
      finished.set(terrain, judged);
    });
  }
  expect([...faults]).toEqual([]);
}

test('vs.challenge.when: every challenge has its live logs', () => {
  expect(sheet.map(([id]) => id)).toEqual(vSabotage.challenges.map(({ id }) => id));
});

describe.each(sheet)('%s', (...[id, setUp, earns, misses, reason, missedSetUp = setUp]) => {
  test(`${id}: a live log proves it without a claim, once the terrain is won`, () => {
    const { game, games, moments } = logged(setUp, earns);
    expect(game.audit(nameOf(id))).toMatchObject({
      verdict: 'proven',
      claimed: false,
      evidence: expect.arrayContaining(moments),
    });
    expect(games.at(-2).prospect(nameOf(id), game.state.lastWon).standing).toBe('possible');
  });

  test(`${id}: a near miss earns nothing, and its claim is refuted as ${reason}`, () => {
    const { game, moments } = logged(missedSetUp, misses);
    expect(game.audit(nameOf(id))).toBeUndefined();
    expect(claiming(game, id)).toMatchObject({
      verdict: 'refuted',
      reason: { key: `vs.reason.${reason}` },
      evidence: expect.arrayContaining(moments),
    });
  });
});

const allClear = [
  { endTurn: 'scout' },
  { drawToken: 'all-clear' },
  { proceed: true },
  { playToken: { token: 'all-clear' } },
];
const alarmIsOff = ({ state }) => {
  expect(state.terrains[0].alarm).toBe(false);
  return [];
};
const rescue = (commando) => [critical(commando), heal('medic', commando)];

test.each([
  ['vs.challenge.mg42-nest', 'two nests', 'short-of', {}, won(nest('sniper', 4), nest('medic', 4, 2))],
  ['vs.challenge.mg42-nest', 'two turns', 'short-of', {}, won(nest('sniper', 4), nextTurn, nest('sniper', 4))],
  [
    'vs.challenge.mg42-nest',
    'two parallel terrains',
    'short-of',
    twins,
    [apart, nextTurn, nest('sniper', 4), nest('medic', 4), win],
  ],
  ['vs.challenge.tnt', 'a grenade', 'short-of', {}, won(use('medic', 'grenade', { kills: 8 }))],
  [
    'vs.challenge.double-rescue',
    'one commando twice',
    'short-of',
    {},
    won(rescue('sniper'), wound('sniper'), heal('medic', 'sniper')),
  ],
  ['vs.challenge.double-rescue', 'two turns', 'short-of', full, won(rescue('sniper'), nextTurn, rescue('sapper'))],
  ['vs.challenge.double-rescue', 'a commando and Gander', 'short-of', dog, won(rescue('sniper'), rescue('gander'))],
  ['vs.challenge.no-grenade', 'none held', 'never-held', {}, won()],
  [
    'vs.challenge.no-grenade',
    'one held for a moment',
    'proven',
    {},
    won(pickUp('medic', 'grenade'), drop('medic', 'grenade')),
  ],
  [
    'vs.challenge.no-grenade',
    'one carried in, after one was used before',
    'proven',
    {},
    [won(use('medic', 'grenade'), pickUp('medic', 'grenade')), won()],
  ],
  ['vs.challenge.no-grenade', 'one held by Gander', 'never-held', dog, won(pickUp('gander', 'grenade'))],
  [
    'vs.challenge.no-grenade',
    'one held on the parallel terrain',
    'never-held',
    twins,
    [apart, pickUp('medic', 'grenade'), win],
  ],
  ['vs.challenge.unused-silent-weapon', 'none held', 'never-held', team('medic'), won()],
  [
    'vs.challenge.unused-silent-weapon',
    'one of two holders firing',
    'proven',
    {},
    won(shoot('sniper', 'silent-weapon'), drop('sniper', 'silent-weapon'), pickUp('medic', 'silent-weapon')),
  ],
  ['vs.challenge.no-loot', 'no enemy eliminated', 'no-kills', modifier('no-loot'), won()],
  [
    'vs.challenge.three-dangers',
    'One Eyed Ghost on Veteran',
    'proven',
    only('one-eyed-ghost', { veteran: true }),
    times(4, won()),
  ],
  [
    'vs.challenge.three-dangers',
    'a live start without them, then debriefs',
    'no-dangers',
    only('snowflake'),
    [won(), times(3, debrief())],
  ],
  ['vs.challenge.quick-exit', 'an elimination', 'eliminated', {}, won(eliminate('medic'))],
  [
    'vs.challenge.quick-exit',
    'only Gander lingering',
    'proven',
    dog,
    won(leave('sniper'), leave('medic'), times(4, nextTurn)),
  ],
  [
    'vs.challenge.lone-survivor',
    'one who went in alone',
    'one-entered',
    team('medic', 'gander'),
    won(eliminate('gander')),
  ],
  ['vs.challenge.lone-survivor', 'one who leaves with Gander', 'proven', dog, won(eliminate('medic'))],
  [
    'vs.challenge.lone-survivor',
    'one who leaves with a replacement',
    'more-left',
    {},
    won(eliminate('medic'), replace('scout')),
  ],
  [
    'vs.challenge.lone-survivor',
    'one left behind',
    'proven',
    {},
    [begin, objective(), leave('medic'), { endTerrain: { result: 'won' } }],
  ],
  ['vs.challenge.veteran', 'Green', 'green', only('green', { veteran: true }), won()],
  ['vs.challenge.unhurt-sniper', 'a healed wound', 'wounded', {}, won(wound('sniper'), heal('medic', 'sniper'))],
  ['vs.challenge.unhurt-sniper', 'a wound carried in', 'proven', {}, [won(wound('sniper')), won()]],
  ['vs.challenge.unhurt-sniper', 'an elimination without a wound', 'eliminated', {}, won(eliminate('sniper'))],
  ['vs.challenge.unhurt-medic', 'the parallel terrain', 'absent', twins, [apart, win]],
  ['vs.challenge.unhurt-scout', 'a replacement', 'replacement', {}, won(eliminate('medic'), replace('scout'))],
  [
    'vs.challenge.unhurt-scout',
    'a replacement’s next terrain',
    'proven',
    {},
    [won(eliminate('medic'), replace('scout')), won()],
  ],
  ['vs.challenge.one-with-three-xp', 'a holder who falls', 'short-of', xp, won(cards('medic', 3), eliminate('medic'))],
  ['vs.challenge.one-with-three-xp', 'a Lone Wolf’s four', 'proven', wolf, won(cards('scout', 4))],
  [
    'vs.challenge.four-with-three-xp',
    'two on each parallel terrain',
    'proven',
    { ...xp, ...full, ...twins },
    [
      begin,
      four.map((commando, index) => enter(commando, 1 + (index % 2))),
      four.map((commando, index) => cards(commando, 3, 1 + (index % 2))),
      win,
    ],
  ],
  ['vs.challenge.unseen-by-dogs', 'Gander seen by one', 'proven', { ...R, ...dog }, won(spotted('gander', true))],
  [
    'vs.challenge.unseen-by-dogs',
    'a check failed against one',
    'unseen-by-dogs',
    R,
    won({ meet: { commando: 'medic', enemies: 1, dog: true } }, { checkStealth: { seen: true } }),
  ],
  [
    'vs.challenge.alarm-off',
    'a luck token',
    'alarm-off',
    wolf,
    won(spotted('scout'), enter('scout'), allClear, alarmIsOff),
  ],
  ['vs.challenge.two-unseen', 'one who hides again', 'too-many-seen', {}, won(spotted('medic'), enter('medic'))],
  ['vs.challenge.two-unseen', 'a commando and Gander', 'too-many-seen', dog, won(spotted('medic'))],
  ['vs.challenge.two-unseen', 'only Gander seen', 'proven', dog, won(spotted('gander'))],
  [
    'vs.challenge.two-unseen',
    'a commando and a replacement',
    'too-many-seen',
    {},
    won(spotted('medic'), eliminate('medic'), replace('scout')),
  ],
  ['vs.challenge.two-uniforms', 'a commando and Gander', 'short-of', dog, won(dress('medic'))],
  ['vs.challenge.two-uniforms', 'both carried in', 'proven', {}, [won(dress('sniper'), dress('medic')), won()]],
  [
    'vs.challenge.two-uniforms',
    'both lost afterwards',
    'proven',
    {},
    won(dress('sniper'), dress('medic'), spotted('sniper'), spotted('medic')),
  ],
  ['vs.challenge.no-alarm', 'Gander seen', 'alarm', dog, won(spotted('gander'))],
  ['vs.challenge.no-alarm', 'an alarm on the parallel terrain', 'proven', twins, [apart, spotted('medic'), win]],
])('%s: with %s, %s', (id, _what, expected, setUp, steps) => {
  expect(outcome(id, setUp, steps)).toBe(expected);
});

describe('a log that is not complete', () => {
  const dropped = (...steps) => [begin, steps, dropLog, debrief({ eliminated: [] })];

  test.each([
    ['vs.challenge.no-alarm', 'attested', {}, dropped()],
    ['vs.challenge.no-bonus-ap', 'attested', modifier('no-bonus-ap'), dropped()],
    ['vs.challenge.no-grenade', 'attested', {}, dropped(pickUp('medic', 'grenade'))],
    ['vs.challenge.no-loot', 'attested', modifier('no-loot'), dropped(kill)],
    ['vs.challenge.quick-exit', 'attested', {}, dropped()],
    ['vs.challenge.two-unseen', 'attested', {}, dropped()],
    ['vs.challenge.unhurt-medic', 'attested', {}, [wound('sniper'), debrief({ eliminated: [] })]],
    ['vs.challenge.unused-silent-weapon', 'attested', {}, dropped(shoot('sniper', 'silent-weapon'))],
    ['vs.challenge.tnt', 'attested', {}, dropped(tnt('medic', 7))],
    ['vs.challenge.no-alarm', 'alarm', {}, [spotted('medic'), debrief()]],
    ['vs.challenge.no-grenade', 'used', {}, dropped(use('medic', 'grenade'))],
    ['vs.challenge.quick-exit', 'quick-exit', {}, dropped(times(4, nextTurn))],
    ['vs.challenge.two-unseen', 'too-many-seen', {}, [spotted('medic'), debrief()]],
    ['vs.challenge.unhurt-sniper', 'wounded', {}, [wound('sniper'), debrief()]],
    ['vs.challenge.unused-silent-weapon', 'silent-used', team('sniper'), dropped(shoot('sniper', 'silent-weapon'))],
    ['vs.challenge.elite-escorts', 'not-chosen', {}, dropped()],
    ['vs.challenge.tnt', 'proven', {}, dropped(tnt('medic', 8))],
    ['vs.challenge.alarm-off', 'proven', {}, dropped(spotted('sniper'), alarmOff('medic'))],
    ['vs.challenge.gas-barrel', 'proven', R, [blast('gas-barrel', 8), debrief()]],
    ['vs.challenge.lone-survivor', 'proven', {}, [eliminate('medic'), debrief()]],
    ['vs.challenge.one-with-three-xp', 'proven', xp, [cards('medic', 3), debrief()]],
  ])('%s: a claim comes to %s', (id, expected, setUp, steps) => {
    expect(outcome(id, setUp, steps)).toBe(expected);
  });
});

describe('during play', () => {
  test.each([
    ['vs.challenge.mg42-nest', 6, 8, {}, [nest('sniper', 4), nest('medic', 2)]],
    ['vs.challenge.tnt', 6, 8, {}, [tnt('medic', 6), tnt('sniper', 3)]],
    ['vs.challenge.double-rescue', 1, 2, {}, rescue('sniper')],
    ['vs.challenge.one-with-three-xp', 2, 3, xp, cards('medic', 2)],
  ])('%s: close, at %i of %i', (id, count, goal, setUp, steps) => {
    expect(logged(setUp, [begin, steps]).game.prospect(nameOf(id))).toMatchObject({
      standing: 'possible',
      score: { count, goal },
      lostAt: null,
    });
  });

  test.each([
    ['vs.challenge.no-alarm', {}, [begin, deciding(spotted('sniper')), alarmOff('medic'), spotted('medic')]],
    ['vs.challenge.no-grenade', {}, [begin, deciding(use('medic', 'grenade')), use('medic', 'grenade')]],
    ['vs.challenge.quick-exit', {}, [begin, times(3, nextTurn), deciding(turnBegins), eliminate('medic')]],
    ['vs.challenge.quick-exit', twins, [begin, times(4, nextTurn), deciding(enter('medic', 1))]],
    ['vs.challenge.two-unseen', {}, [begin, deciding(spotted('sniper')), spotted('medic')]],
    ['vs.challenge.unhurt-medic', {}, [begin, deciding(wound('medic')), wound('medic'), eliminate('medic')]],
    ['vs.challenge.unhurt-medic', twins, [apart, deciding(eliminate('medic')), nextTurn]],
    ['vs.challenge.unhurt-scout', {}, [deciding({ beginLiveLog: true }), eliminate('medic'), replace('scout')]],
    ['vs.challenge.veteran', { veteran: true }, [deciding(), begin]],
  ])('%s: lost at the first moment that rules it out', (id, setUp, steps) => {
    const { game, moments } = logged(setUp, steps);
    expect(game.prospect(nameOf(id))).toMatchObject({ standing: 'ruled-out', lostAt: moments[0] });
  });

  test.each([
    ['a replacement', {}, [won(spotted('medic'), eliminate('medic'), replace('scout')), won(wound('scout'))]],
    ['a dropped log', only('snowflake'), [begin, eliminate('medic'), dropLog, debrief(team('sniper', 'scout')), won()]],
    ['a debrief that names others', {}, [spotted('medic'), eliminate('medic'), debrief(team('sniper', 'scout'))]],
    [
      'card holders who fall later',
      xp,
      [won(cards('sniper', 3), cards('medic', 3)), begin, eliminate('sniper'), eliminate('medic')],
    ],
    [
      'parallel terrains',
      { ...twins, ...xp },
      [apart, winOn(1), enter('sniper', 2), wound('sniper'), spotted('medic'), winOn(2), won()],
    ],
  ])('vs.challenge.when: nothing lost comes back, and no finished terrain changes, with %s', (_what, setUp, steps) => {
    expectSteady(logged(setUp, steps).games);
  });
});

describe('a box that is completed midway', () => {
  const adopting = ({ elsewhere, folded, moments }, ...entries) =>
    new TestGame(shelf(...entries), elsewhere, folded, moments).plays({ adoptBox: true });
  const forOne = { layout: { key: 'silence/1', commandos: 1, objectives: 1 } };

  test.each([
    ['live', won(check('medic', 6))],
    ['debriefed', debrief()],
  ])('vs.challenge.no-alarm: it leaves a finished %s terrain as it was', (_how, steps) => {
    const { game } = logged({}, steps);
    const kit = { kit: { commando: 'medic', items: ['grenade'] } };
    expectSteady([game, adopting(game, forOne, kit, { counts: [{ id: 'stealth-fails-on', value: 2 }] })]);
  });

  test('vs.challenge.no-alarm: a terrain that turns out crowded while in play refutes it', () => {
    const game = adopting(logged({}, [begin, objective()]).game, forOne).plays({ leave: 'sniper' }, { leave: 'medic' });
    expect(claiming(game, 'vs.challenge.no-alarm').verdict).toBe('refuted');
  });

  test('vs.challenge.three-dangers: an operation that turns out long enough after it began had none added', () => {
    const { game } = logged(only('steam', modifier('three-dangers')), won());
    const longer = adopting(game, { operation: { id: 'steam', stages: [[null], [null], [null], [null]] } });
    expect(claiming(longer.wins().wins().wins(), 'vs.challenge.three-dangers').reason.key).toBe('vs.reason.no-dangers');
  });
});

describe('caveats', () => {
  const layouts = [1, 2, 3].map((place) => ({ layout: { key: `silence/${place}`, objectives: 1 } }));
  // These logs hold no moves, which is a caveat of its own until players vouch for the log.
  const vouched = ({ state: { lastWon, terrains } }) =>
    terrains.some(({ log }) => log !== 'live' && log !== 'none')
      ? []
      : { checkLog: { terrain: lastWon, complete: true } };
  const caveatsOf = (id, setUp, steps, entries) =>
    claiming(logged(setUp, [steps, vouched], shelf(...entries)).game, id).caveats.map(({ key }) =>
      key.replace('vs.caveat.', ''),
    );
  const count = (id, value) => ({ counts: [{ id, value }] });
  const [dice, wounds] = [count('stealth-fails-on', 2), count('critical-wounds', 3)];
  const kit = { kit: { commando: 'medic', items: ['noisy-weapon'] } };
  const override = { override: { action: { use: { commando: 'medic', item: 'crowbar' } } } };

  test.each([
    ['vs.challenge.no-grenade', 'assumed-kits', {}, won(), kit],
    ['vs.challenge.unused-silent-weapon', 'assumed-kits', team('medic'), won(), kit],
    ['vs.challenge.double-rescue', 'assumed-critical', full, won(rescue('sniper'), rescue('sapper')), wounds],
    ['vs.challenge.double-rescue', 'assumed-critical', {}, won(wound('sniper', 2), heal('medic', 'sniper')), wounds],
    ['vs.challenge.two-unseen', 'assumed-checks', {}, won(check('medic', 3)), dice],
    ['vs.challenge.no-alarm', 'assumed-checks', {}, won(check('medic', 2)), dice],
    ['vs.challenge.no-alarm', 'assumed-headcount', {}, won(), { layout: { key: 'silence/1', commandos: 2 } }],
  ])('%s: %s, until the squad enters the value', (id, caveat, setUp, steps, entry) => {
    expect(caveatsOf(id, setUp, steps, layouts)).toEqual([caveat]);
    expect(caveatsOf(id, setUp, steps, [...layouts, entry])).toEqual([]);
  });

  test.each([
    ['vs.challenge.tnt', ['assumed-objectives'], {}, won(tnt('medic', 8)), []],
    ['vs.challenge.tnt', [], {}, won(tnt('medic', 7)), []],
    ['vs.challenge.no-grenade', [], {}, won(pickUp('medic', 'grenade')), layouts],
    ['vs.challenge.no-grenade', ['carried-in'], {}, [debrief(), won()], [kit]],
    ['vs.challenge.one-with-three-xp', ['carried-in'], xp, [debrief(), won()], []],
    ['vs.challenge.unhurt-medic', ['overrides'], {}, won(override), layouts],
    ['vs.challenge.unhurt-medic', [], {}, [won(override), won()], layouts],
    ['vs.challenge.veteran', ['overrides-before'], { veteran: true }, [won(override), won(), won()], layouts],
    [
      'vs.challenge.one-with-three-xp',
      ['overrides-before'],
      xp,
      [{ correct: { commando: 'medic', xpCards: ['blue-1', 'blue-2', 'blue-3'] } }, debrief(), debrief()],
      [],
    ],
    ['vs.challenge.three-dangers', ['assumed-terrains'], only('steam'), debrief(), []],
  ])('%s: comes with %j', (id, caveats, setUp, steps, entries) => {
    expect(caveatsOf(id, setUp, steps, entries)).toEqual(caveats);
  });

  test('vs.challenge.no-alarm: two assumptions behind one condition are both named', () => {
    const { game } = logged({}, won(check('medic', 3)), shelf(...layouts));
    expect(JSON.stringify(game.audit('no-alarm').caveats)).toMatch(/assumed-headcount.*assumed-checks/);
  });
});
