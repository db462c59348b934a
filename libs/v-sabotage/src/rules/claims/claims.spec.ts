import { foldEvents } from '@debrief/game';
import { vSabotage } from '../..';
import { boxWith, campaign, TestGame } from '../../testing/game';

const claim = (terrain, ...challenges) => ({ claim: { terrain, challenges } });
const withdraw = (terrain, challenge) => ({ withdrawClaim: { terrain, challenge } });
const tnt = 'vs.challenge.tnt';
const standing = (game, name) => [game.audit(name, 1)?.verdict, game.medals[0].ticked];

test('vs.challenge.when: a claim made in play counts only once the terrain is won', () => {
  const game = campaign().plays(claim(1, tnt));
  expect(standing(game, 'tnt')).toEqual(['open', 0]);
  expect(standing(game.wins(), 'tnt')).toEqual(['attested', 4]);
  expect(standing(game.loses(), 'tnt')).toEqual(['refuted', 0]);
});

test('vs.challenge.when: a claim forgotten at the debrief can be made later, even after the game is lost', () => {
  const game = campaign().wins().loses().plays(claim(1, tnt));
  expect(standing(game, 'tnt')).toEqual(['attested', 4]);
  expect(game.audit('tnt', 1).evidence).toEqual([2, 4]);
});

test('vs.challenge.when: a claim on a twin left unfinished is refuted', () => {
  const box = boxWith({ operation: { id: 'silence', stages: [[null, null], [null]] } });
  const game = campaign({}, { box }).plays(claim(1, tnt)).loses({ terrain: 2 });
  expect(game.audit('tnt', 1)).toMatchObject({ verdict: 'refuted', reason: { key: 'vs.reason.abandoned' } });
});

test('vs.challenge.when: a challenge counts once, for as long as one claim of it stands', () => {
  const twice = campaign()
    .wins({ claims: ['tnt', 'tnt'] })
    .wins({ claims: ['tnt'] });
  const once = twice.plays(withdraw(1, tnt));
  expect([twice, once, once.plays(withdraw(2, tnt))].map(({ medals }) => medals[0].ticked)).toEqual([4, 4, 0]);
  expect(campaign({}, { elsewhere: { [tnt]: 1 } }).wins({ claims: ['tnt'] }).medals[0].ticked).toBe(4);
});

test('vs.challenge.lone-survivor: withdrawing the claim leaves the proof', () => {
  const game = campaign().wins({ eliminated: ['sniper', 'sapper', 'medic'], claims: ['lone-survivor'] });
  expect(standing(game.plays(withdraw(1, 'vs.challenge.lone-survivor')), 'lone-survivor')).toEqual(['proven', 2]);
});

test('vs.challenge.goliath: the wrong box rules it out from the set-up, which is its evidence', () => {
  expect(campaign().prospect('goliath')).toMatchObject({ standing: 'ruled-out', reason: { key: 'vs.reason.box' } });
  expect(campaign({ expansion: 'secret-weapons' }).prospect('goliath')).toMatchObject({ standing: 'possible' });
  expect(campaign().wins().plays(claim(1, 'vs.challenge.goliath')).audit('goliath', 1).evidence).toEqual([1, 3]);
});

test('vs.challenge.no-loot: choosing the modifier marks it as intended', () => {
  const game = campaign({ modifiers: ['no-loot'] });
  expect([game.prospect('no-loot').intended, game.prospect('no-bonus-ap').intended]).toEqual([true, false]);
});

test.each([
  ['a claim on a terrain not begun', claim(3, tnt), 'vs.challenge.when'],
  ['a claim on a terrain that the game lacks', claim(4, tnt), 'NOT_FOUND'],
  ['an unknown challenge', claim(1, 'vs.challenge.no-grenade', 'vs.challenge.unknown'), 'NOT_FOUND'],
  ['an unknown challenge in a debrief', { debriefTerrain: { result: 'won', claims: ['tnt'] } }, 'NOT_FOUND'],
  ['a claim that stands already', claim(1, tnt), 'BAD_USER_INPUT'],
  ['an empty claim', claim(1), 'BAD_USER_INPUT'],
  ['the withdrawal of a claim made on another terrain', withdraw(2, tnt), 'BAD_USER_INPUT'],
])('vs.challenge.when: refuses %s', (_what, action, refusal) => {
  expect(
    campaign()
      .wins({ claims: ['tnt'] })
      .tries(action),
  ).toBeRefused(refusal);
});

describe('vs.challenge.consistent', () => {
  const ids = (names) => names.map((name) => `vs.challenge.${name}`);
  const debrief = (...names) => ({ debriefTerrain: { result: 'won', claims: ids(names) } });
  const pair = () => campaign({ commandos: ['sniper', 'medic'] });
  const fell = (...eliminated) => ({ claim: { terrain: 1, challenges: ids(['lone-survivor']), eliminated } });

  test.each([
    [['lone-survivor', 'quick-exit'], false],
    [['lone-survivor', 'unhurt-sniper', 'unhurt-medic'], false],
    [['lone-survivor', 'four-with-three-xp'], false],
    [['alarm-off', 'no-alarm'], false],
    [['double-rescue', 'no-first-aid'], true],
    [['mg42-nest', 'no-alarm'], true],
  ])('%j are refused together, at once or one after another', (names, overridable) => {
    const game = campaign({ modes: ['xp'] });
    const { refusal } = game.tries(debrief('tnt', ...names));
    expect(refusal).toMatchObject({ rule: 'vs.challenge.consistent', overridable });
    expect(refusal.message.params.challenges).toHaveLength(names.length);

    const [first, ...others] = names;
    const allButOne = game.plays(debrief(...others));
    expect(allButOne.tries(claim(1, ...ids([first])))).toBeRefused('vs.challenge.consistent');
    expect(allButOne.tries(debrief(first))).toBeAccepted();
    expect(game.plays(claim(1, ...ids([first]))).tries(debrief(...others))).toBeRefused('vs.challenge.consistent');
  });

  test.each([
    ['double-rescue', 'unhurt-sniper'],
    ['mg42-nest', 'two-unseen'],
  ])('%s and %s take a third commando', (...names) => {
    expect(pair().tries(debrief(...names))).toBeRefused('vs.challenge.consistent');
    expect(campaign({ commandos: ['sniper', 'medic', 'scout'] }).tries(debrief(...names))).toBeAccepted();
  });

  test('four commandos can hold their cards while one comes alone out of the parallel terrain', () => {
    const box = boxWith({ operation: { id: 'silence', stages: [[null, null]] } });
    const game = campaign({ modes: ['xp'], commandos: ['sniper', 'sapper', 'medic', 'officer', 'scout'] }, { box });
    const claims = ['lone-survivor', 'four-with-three-xp'];
    const won = game.wins({ terrain: 1, commandos: ['sniper', 'medic'], eliminated: ['medic'], claims });
    expect(claims.map((name) => won.audit(name).verdict)).toEqual(['proven', 'attested']);
  });

  test('a clash that an earlier release stored keeps its verdicts, and holds up no other claim', () => {
    const { box, folded, moments } = pair().wins();
    const stored = ids(['alarm-off', 'no-alarm']).map((challenge) => ({
      type: 'ChallengeClaimed',
      span: 1,
      challenge,
    }));
    const game = new TestGame(box, {}, foldEvents(vSabotage, folded, stored, 3), [...moments, stored]);
    expect([game.audit('alarm-off').verdict, game.audit('no-alarm').verdict]).toEqual(['attested', 'refuted']);
    expect(game.tries(claim(1, tnt))).toBeAccepted();
  });

  test('a lone survivor who is also claimed unhurt tells who fell', () => {
    const game = pair().plays(debrief('lone-survivor', 'unhurt-sniper'));
    expect([game.view.team, game.view.fallen, game.medals[0].ticked]).toEqual([['sniper'], ['medic'], 3]);
  });

  test('a late claim records who fell, until a later terrain is played', () => {
    const game = pair().wins().plays(fell('medic'));
    expect([game.view.team, game.view.terrains[0].eliminated]).toEqual([['sniper'], ['medic']]);
    expect(game.audit('lone-survivor').verdict).toBe('proven');
    expect(pair().wins().wins().tries(fell('medic'))).toBeRefused('vs.challenge.consistent');
    expect(pair().wins({ eliminated: [] }).tries(fell('medic'))).toBeRefused('vs.challenge.consistent');
    expect(pair().wins().tries(fell('medic', 'sniper'))).toBeRefused('vs.terrain-end');
    expect(pair().wins().tries(fell('scout'))).toBeRefused('BAD_USER_INPUT');
    expect(pair().tries(fell('medic'))).toBeRefused('BAD_USER_INPUT');
  });
});

test.each([
  ['mp40-reinforcements', [{ reinforce: {} }, { proceed: true }]],
  ['no-loot', [{ blast: { cause: 'other', kills: 2 } }]],
])(
  'vs.challenge.%s: help at the table does not rule out a modifier that was not chosen, but a live log does',
  (name, help) => {
    const verdictAfter = (...actions) =>
      campaign()
        .plays(...actions)
        .wins({ claims: [name] })
        .audit(name).verdict;
    expect(verdictAfter(...help)).toBe('attested');
    const logged = name === 'no-loot' ? help : [{ proceed: true }];
    expect(verdictAfter({ beginLiveLog: true }, { proceed: true }, ...logged)).toBe('refuted');
  },
);
