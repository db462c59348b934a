import { explainRules } from '@debrief/game';
import { mandalorian } from '../..';
import {
  end,
  eventsOf,
  IG,
  live,
  MANDO,
  override,
  resultOf,
  reveal,
  setUp,
  waitsFor,
  winners,
} from '../../testing/missions';

const traitorMission = { mission: 'advanced-2', players: 3 };
const seatAndDeal = { seatAndDeal: true };
const beginLiveLog = { beginLiveLog: true };
const show = (seat, card = undefined) => ({ showMotivation: { seat, card } });
const seeds = Array.from({ length: 30 }, (_, seed) => seed);
const cardsOf = (game) => eventsOf(game, 'MotivationDealt').map(({ card }) => card);
const offered = (game, name) => game.view.options.flatMap(({ action }) => action[name] ?? []);

describe('the deal on a phone that is passed round', () => {
  test('ma.advanced.motivation: it takes only the free seats, and each card reaches its holder alone', () => {
    const game = setUp({ ...traitorMission, members: ['ana'] })
      .as('bo')
      .plays(seatAndDeal);
    const [first, ...others] = cardsOf(game);
    const seenBy = (member) => game.as(member).view.seats.map(({ secrets }) => secrets?.motivation);
    expect(seenBy('ana')).toEqual([first, undefined, undefined]);
    expect(seenBy('bo')).toEqual([undefined, ...others]);
    expect(seenBy('owner')).toEqual([undefined, undefined, undefined]);
  });

  test('ma.advanced.motivation: one traitor or none, and an undone deal tells nothing of the next with other seats', () => {
    const alone = seeds.map((seed) => cardsOf(setUp({ ...traitorMission, seed }).plays(seatAndDeal)));
    expect(new Set(alone.map((cards) => cards.filter((card) => card === 'traitor').length))).toEqual(new Set([0, 1]));
    const betrayed = seeds.filter((seed) => alone[seed][0] === 'traitor');
    const withAna = (seed) => setUp({ ...traitorMission, seed, members: ['ana'] }).as('owner');
    expect(betrayed.map((seed) => cardsOf(withAna(seed).plays(seatAndDeal))[0])).toContain('loyal');
  });

  test.each([
    ['a story mission', () => setUp()],
    ['advanced mission 4', () => setUp({ mission: 'advanced-4' })],
    ['a second deal', () => setUp(traitorMission).plays(seatAndDeal)],
    ['a live log', () => live(traitorMission)],
    ['table draws', () => setUp(traitorMission).plays({ drawAtTable: true })],
    [
      'a real card',
      () => setUp(traitorMission).plays({ takeSeats: [1] }, { enterMotivation: { seat: 1, card: 'loyal' } }),
    ],
  ])('ma.advanced.motivation: it is refused with %s', (_, game) => {
    expect(game().tries(seatAndDeal)).toBeRefused('ma.advanced.motivation');
    expect(offered(game(), 'seatAndDeal')).toEqual([]);
  });

  test('ma.advanced.motivation: a dealt card cannot be entered anew, and a live log keeps it', () => {
    const game = setUp(traitorMission).plays(seatAndDeal);
    expect(game.tries({ enterMotivation: { seat: 1, card: 'traitor' } })).toBeRefused('ma.advanced.motivation');
    expect(game.plays(beginLiveLog).view.seats.map(({ secrets }) => secrets.motivation)).toEqual(cardsOf(game));
    expect(game.plays(end('won'), { setUp: traitorMission }).view.seats[0].hasMotivation).toBe(false);
  });
});

describe('a defeat without a live log', () => {
  const fallen = () => setUp(traitorMission).plays({ declareDefeat: IG });

  test('ma.defeat: the card is shown first, and a Loyal one loses the mission', () => {
    expect([waitsFor(fallen()), resultOf(fallen())]).toEqual(['show', null]);
    for (const action of [end('won'), { declareDefeat: MANDO }])
      expect(fallen().tries(action)).toBeRefused('ma.defeat');
    expect(resultOf(fallen().plays(show(2, 'loyal')))).toBe('lost');
  });

  test('ma.defeat: play goes on without a traitor, who falls once and wins if the mission fails', () => {
    const game = fallen().plays(show(2, 'traitor'));
    expect([resultOf(game), offered(game, 'declareDefeat')]).toEqual([null, [MANDO, 'cara-dune']]);
    expect(game.tries({ declareDefeat: IG })).toBeRefused('ma.defeat');
    expect(winners(game.plays(end('lost'), show(1, 'loyal')))).toEqual([false, true, null]);
  });

  test('ma.defeat: declaring another’s defeat does not show their card', () => {
    const game = setUp({ ...traitorMission, members: ['ana', 'bo'] }).plays(seatAndDeal, { declareDefeat: IG });
    expect(game.view.seats[1]).toMatchObject({ shownMotivation: null, secrets: null });
    expect(game.tries(override(show(2)))).toBeRefused('ma.defeat');
    expect(offered(game.as('bo'), 'showMotivation')).toEqual([{ seat: 2 }]);
  });

  test('it is only for a mission with Motivations that is not logged live', () => {
    expect(setUp().tries({ declareDefeat: IG })).toBeRefused('ma.advanced.motivation');
    expect(live(traitorMission).tries({ declareDefeat: IG })).toBeRefused('ma.turn');
    expect(live(traitorMission).plays({ dropLiveLog: true }).tries({ declareDefeat: IG })).toBeAccepted();
  });
});

describe('the AT-ST and the Mudhorn', () => {
  const [walker, beast] = ['a', 'b'].map((mark) => ({ mission: `mercenary-${mark}`, board: 1, difficulty: 'expert' }));
  const defeatAtSt = { defeatAtSt: true };
  const leaves = { moveMudhorn: { onBoard: false } };

  test('each is noted only in its own mission, without a live log', () => {
    expect([offered(setUp(walker), 'defeatAtSt'), offered(setUp(walker), 'moveMudhorn')]).toEqual([[true], []]);
    expect(setUp(beast).tries(defeatAtSt)).toBeRefused('ma.mission');
    expect(setUp(walker).tries(leaves)).toBeRefused('ma.mission');
    expect(live(walker).tries(defeatAtSt)).toBeRefused('ma.turn');
    expect(live(beast).tries(leaves)).toBeRefused('ma.turn');
  });

  test('what the log says already is not noted again', () => {
    const slain = live(walker).plays(reveal('at-st'), { damageEnemy: { enemy: 1, amount: 3 } }, { dropLiveLog: true });
    for (const [game, action] of [
      [setUp(walker).plays(defeatAtSt), defeatAtSt],
      [slain, defeatAtSt],
      [setUp(beast).plays(leaves), leaves],
      [setUp(beast), { moveMudhorn: { onBoard: true } }],
    ])
      expect(game.tries(action).refusal.message.key).toBe('ma.refusal.noted-already');
    expect(offered(setUp(beast).plays(leaves), 'moveMudhorn')).toEqual([{ onBoard: true }]);
  });

  test('ma.turn: a live log cannot begin after a key moment', () => {
    const traitorDown = setUp(traitorMission).plays({ declareDefeat: IG }, show(2, 'traitor'));
    for (const game of [setUp(walker).plays(defeatAtSt), setUp(beast).plays(leaves), traitorDown]) {
      expect(game.tries(beginLiveLog)).toBeRefused('ma.turn');
      expect(game.view.liveLogRefusal).toBeNull();
    }
  });
});

describe('the rules to read', () => {
  const rulesOf = (topics) => topics.flatMap(({ rules }) => rules);
  const known = explainRules(mandalorian.reference.en, mandalorian.challenges).map(({ id }) => id);

  test.each([
    [{ mission: 'advanced-1' }, 'ma.advanced.motivation', { mission: 'advanced-4' }],
    [{ mission: 'advanced-4' }, 'ma.warlord.gideon', { mission: 'advanced-3' }],
    [{ bis: true }, 'ma.challenge.mission-2-bis', {}],
    [{ players: 1 }, 'ma.shared', {}],
    [{ difficulty: 'expert' }, 'ma.expert-tokens', { difficulty: 'veteran' }],
    [{}, 'ma.child-deck.draw', { mission: 'story-1' }],
    [{}, 'ma.ability', { difficulty: 'novice' }],
    [{}, 'ma.out-of-action', { characters: [MANDO, 'cara-dune'] }],
  ])('%j brings %s, and %j does not', (draft, rule, without) => {
    const rules = rulesOf(setUp(draft).view.missionRules);
    expect(rules).toContain(rule);
    expect(known).toEqual(expect.arrayContaining(rules));
    expect(rulesOf(setUp(without).view.missionRules)).not.toContain(rule);
  });

  test('every enemy ability has its own', () => {
    const abilities = ['sentry', 'grapple', 'sabotage', 'tough', 'steadfast', 'hunter', 'barrage', 'disrupted'];
    const { enemyRules } = setUp().view;
    expect(enemyRules.map(({ rules }) => rules[0])).toEqual([...abilities.map((id) => `ma.${id}`), 'ma.enemies']);
    expect(known).toEqual(expect.arrayContaining(rulesOf(enemyRules)));
  });
});
