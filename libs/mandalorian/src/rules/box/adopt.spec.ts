import { boxWith } from '../../testing/game';
import {
  CARA,
  card,
  end,
  eventsOf,
  handOf,
  IG,
  live,
  MANDO,
  planningDeck,
  proceed,
  reveal,
  stockedBox,
  totals,
  waitsFor,
  withBox,
} from '../../testing/missions';
import { mandalorian } from '../..';

const adopt = { adoptBox: true };
const pair = { members: ['ana', 'bo'] };
const entering = (game, ...entries) => withBox(game, stockedBox(...entries));
const adopting = (game, ...entries) => entering(game, ...entries).plays(adopt);
const lastWords = (messages) => messages.map(({ key }) => key.split('.').at(-1));
const offered = (game) => lastWords(mandalorian.boxUpdate(game.folded.state, game.box).changes);
const obstacles = (game) => lastWords(mandalorian.boxUpdate(game.folded.state, game.box).obstacles);
const summary = (game) => mandalorian.describe(game.events, game.folded.state).summary.key;
const trooper = (values) => ({
  threat: { id: 'threat-1', name: 'trooper', classes: ['blaster'], health: 3, ...values },
});
const deck = (count, strength) => ({ character: { id: MANDO, cards: Array(count).fill({ strength }) } });
const sheet = (values) => ({ mission: { id: 'story-2', ...values } });

test('a live mission offers the values that it plays with, until they are taken', () => {
  const game = live().plays(reveal('trooper'));
  const entries = [{ character: { id: IG, health: 6 } }, sheet({ extraSlots: 1 }), trooper({ health: 4 })];
  expect(offered(entering(game, ...entries))).toEqual(['health', 'mission', 'enemy']);
  expect(offered(adopting(game, ...entries))).toEqual([]);
  const unused = [{ character: { id: CARA, health: 6 } }, { character: { id: IG, noviceHealth: 9 } }, deck(13, 1)];
  expect(offered(entering(game, ...unused))).toEqual([]);
  expect(offered(entering(game.plays(end('won')), ...entries))).toEqual([]);
});

test('taking nothing says so', () => {
  expect(summary(live().plays(adopt))).toBe('ma.told.box-unchanged');
  expect(summary(adopting(live(), { character: { id: IG, health: 6 } }))).toBe('ma.told.BoxAdopted');
});

test('ma.enemies: a corrected token changes the enemies on the board, and defeats one whose damage reaches its health', () => {
  const game = live().plays(reveal('trooper'), reveal('trooper'), { damageEnemy: { enemy: 1, amount: 2 } });
  const after = (values) => adopting(game, trooper(values)).view.enemies;
  expect(after({ health: 4, abilities: ['tough'] })).toMatchObject([
    { damage: 2, threat: { health: 4, abilities: ['tough'] } },
    { damage: 0, threat: { health: 4 } },
  ]);
  expect(after({ health: 2 })).toMatchObject([{ number: 2 }]);
});

test('ma.challenge.at-st-hunter: an AT-ST that was defeated by a wrong token is judged again', () => {
  const defeated = (role) =>
    live({ mission: 'mercenary-a', board: 1, difficulty: 'expert', box: stockedBox(trooper({ role })) }).plays(
      reveal('trooper'),
      { damageEnemy: { enemy: 1, amount: 3 } },
    );
  const after = (role, values) => {
    const game = adopting(defeated(role), trooper(values));
    const { audits } = game.plays(end('won'));
    return [game.view.enemies.length, audits.find(({ challenge }) => challenge.includes('at-st'))?.verdict];
  };
  expect(offered(entering(defeated('at-st'), trooper({ role: 'at-st', health: 4 })))).toEqual(['enemy']);
  expect(after('at-st', { role: 'at-st', health: 4 })).toEqual([1, undefined]);
  expect(after('at-st', { role: 'at-st', health: 2 })).toEqual([0, 'proven']);
  expect(after('at-st', { role: null })).toEqual([0, undefined]);
  expect(after(null, { role: 'at-st' })).toEqual([0, 'proven']);
  expect(after(null, { health: 4 })).toEqual([0, undefined]);
});

test('ma.challenge.signet: the Mudhorn is the token that the corrected box says it is', () => {
  const verdict = (before, after) => {
    const game = live({ mission: 'mercenary-b', board: 1, box: stockedBox(trooper({ role: before })) });
    const ended = adopting(game.plays(reveal('trooper')), trooper({ role: after })).plays(
      end('won', 'ma.challenge.signet'),
    );
    return ended.audits.find(({ challenge }) => challenge === 'ma.challenge.signet').verdict;
  };
  expect([verdict(null, 'mudhorn'), verdict('mudhorn', null)]).toEqual(['refuted', 'attested']);
});

test('ma.slots: a mission slot that is not there goes, with the event that it would bring', () => {
  const game = live({ box: stockedBox(sheet({ extraSlots: 2 })) }).plays(card('mission-2', 4), card('move'), proceed);
  expect(waitsFor(game)).toBe('event');
  const corrected = adopting(game, sheet({ extraSlots: 1 }));
  expect([totals(corrected), corrected.view.turn]).toEqual([[2, 1, 1, 1, 1], 2]);
  expect(totals(adopting(live().plays(card('mission-1')), trooper({ health: 1 })))).toHaveLength(5);
});

test('ma.child: it leaves a mission that turns out not to have it, and joins one that does', () => {
  const mercenary = (child) => ({ mission: { id: 'mercenary-c', child } });
  const game = live({ mission: 'mercenary-c', board: 1, box: stockedBox(mercenary(true)) }).plays({ pickUpChild: IG });
  const without = adopting(game, mercenary(false));
  expect(without.view.child).toBeNull();
  expect(adopting(without, mercenary(true)).view.child.key).toBe('ma.name.child-on-board');
});

test('ma.turn: a corrected skill card is corrected in the hand that holds it', () => {
  const game = live({ ...pair, digital: ['skills'], box: stockedBox(deck(12, 1)) });
  expect(offered(entering(game, deck(12, 3)))).toEqual(['cards']);
  const corrected = adopting(game, deck(12, 3));
  expect(handOf(corrected)).toEqual(handOf(game));
  expect(totals(corrected.plays({ playCard: { slot: 'move', card: handOf(game)[0] } }))[0]).toBe(4);
});

test.each([
  ['ma.deck', { digital: ['skills'] }, deck(13, 1)],
  ['ma.child-deck.draw', { digital: ['skills'] }, { childCards: [{ strength: 1 }] }],
  ['ma.planning', { digital: ['planning'] }, planningDeck({ defend: 20 })],
  [
    'ma.challenge.mission-4-bis',
    { mission: 'story-4', bis: true, digital: ['events'] },
    { counts: [{ id: 'mystery-events', value: 5 }] },
  ],
  [
    'ma.advanced.motivation',
    { mission: 'advanced-1', digital: ['motivations'] },
    { counts: [{ id: 'traitors', value: 2 }] },
  ],
])('%s: a deck in play keeps its make-up until the next mission, and is never reported as taken', (_, draft, entry) => {
  const game = entering(live({ ...pair, ...draft }), entry);
  expect([offered(game), obstacles(game)]).toEqual([[], ['deck-in-play']]);
  expect(game.tries(adopt)).toBeRefused('BAD_USER_INPUT');
  const partly = adopting(game, entry, { character: { id: IG, health: 6 } });
  expect([summary(partly), partly.view.figures[1].health.value]).toEqual(['ma.told.box-partly', 6]);
  expect(obstacles(partly)).toEqual(['deck-in-play']);
  expect(partly.plays(end('won'), { setUp: { mission: 'story-2' } }).folded.state.box).toEqual(partly.box);
});

test('ma.enemies: a token entered midway is revealed at once', () => {
  const game = live({ box: boxWith() });
  expect(game.tries(reveal('trooper'))).toBeRefused('NOT_FOUND');
  expect(eventsOf(entering(game).plays(reveal('trooper')), 'EnemyRevealed')).toMatchObject([{ name: 'trooper' }]);
});
