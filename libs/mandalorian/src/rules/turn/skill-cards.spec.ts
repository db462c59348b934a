import { skillDeck } from '../../state/skill-cards';
import { boxWith } from '../../testing/game';
import { card, eventsOf, handOf, live, MANDO, reveal, stockedBox, totals, waitsFor } from '../../testing/missions';
import { mandalorian } from '../..';

const deckOf = (kind, count = 12) => ({ character: { id: MANDO, cards: Array(count).fill(kind) } });
const enters = (entry) => mandalorian.box.decide(boxWith(), entry);
const tactical = (slot, more = {}) => ({ playCard: { slot, tactical: true, ...more } });
const dealing = (kind, count = 12) =>
  live({ members: ['ana', 'bo'], digital: ['skills', 'planning'], box: stockedBox(deckOf(kind, count)) });
const playing = (game, slot) => game.plays(reveal('trooper'), { playCard: { slot, card: handOf(game)[0] } });
const attackDamage = (game) => game.plays({ damageEnemy: { enemy: 1 } }).view.enemies[0].damage;

test.each(['attack', 'intel', 'plan'])('ma.tactical: it needs no strength, and gives no %s action', (slot) => {
  const game = live().plays(reveal('trooper'));
  for (const played of [tactical(slot), tactical(slot, { strength: 3 })]) {
    expect(eventsOf(game.plays(played), 'CardPlayed')).toMatchObject([{ strength: 0, tactical: true }]);
    expect(game.plays(played).tries(card('move'))).toBeAccepted();
  }
  expect(game.tries({ playCard: { slot } })).toBeRefused('ma.actions');
  expect(game.plays(card(slot)).tries(card('move')).refusal).toBeDefined();
});

test('ma.tactical: the table is not asked for its strength', () => {
  const offered = live().view.options.filter(({ action }) => action.playCard?.tactical);
  expect(offered.map(({ ask }) => ask)).toEqual([null, null, null, null]);
});

test('ma.tactical: from a digital hand it draws no planning card, and its ability works only on its own slot', () => {
  const game = dealing({ tactical: true, slot: 'plan' });
  const [own, other] = ['plan', 'attack'].map((slot) => playing(game, slot));
  expect([own, other].map((each) => eventsOf(each, 'CardPlayed')[0].abilityWorks)).toEqual([true, false]);
  expect([eventsOf(own, 'PlanningCardDealt'), totals(own), waitsFor(other)]).toEqual([
    [],
    [1, 1, 1, 5],
    'ma.guide.turn',
  ]);
});

test('ma.tactical: one that an earlier release stored with a strength does not act with it', () => {
  const stored = { type: 'CharacterEntered', ...deckOf({ strength: 2, tactical: true }).character };
  const box = mandalorian.box.evolve(stockedBox(), stored);
  const game = playing(live({ members: ['ana', 'bo'], digital: ['skills'], box }), 'attack');
  expect(game.tries({ damageEnemy: { enemy: 1 } })).toBeRefused('BAD_USER_INPUT');
});

test('ma.tactical: any other card of the box has a strength', () => {
  expect(enters(deckOf({ tactical: true }))).toBeAccepted();
  expect(enters(deckOf({ strength: 0, tactical: true }))).toBeAccepted();
  for (const entry of [deckOf({}), deckOf({ strength: 0 }), { childCards: [{ slot: 'move' }] }])
    expect(enters(entry)).toBeRefused('BAD_USER_INPUT');
});

test('ma.bonus-icon: it acts at 1 more, and the slot counts the printed number', () => {
  const game = live().plays(reveal('trooper'));
  const [plain, bonus] = [false, true].map((bonus) => game.plays(card('attack', 1, { bonus })));
  expect([plain, bonus].map(attackDamage)).toEqual([1, 2]);
  expect(totals(bonus)).toEqual([1, 2, 1, 1]);
  expect(game.plays(card('intel', 4, { bonus: true })).view.guide.title.params.count).toBe(5);
  expect(game.tries(tactical('attack', { bonus: true }))).toBeRefused('ma.tactical');
});

test('ma.bonus-icon: a digital card has it on the matching slot alone', () => {
  const game = dealing({ strength: 1, slot: 'plan' });
  expect(eventsOf(playing(game, 'plan'), 'PlanningCardDealt')).toHaveLength(2);
  expect(totals(playing(game, 'plan'))).toEqual([1, 1, 1, 2]);
  expect(attackDamage(playing(game, 'attack'))).toBe(1);
});

test('ma.deck: it starts with 12 cards, and every card that is added is dealt from', () => {
  expect(enters(deckOf({ strength: 1 }, 11))).toBeRefused('BAD_USER_INPUT');
  for (const count of [12, 13]) {
    const game = dealing({ strength: 1 }, count);
    expect([...handOf(game), ...skillDeck(game.folded.state, [MANDO])]).toHaveLength(count);
  }
});
