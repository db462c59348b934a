import { vSabotage } from '../..';
import { boxWith, campaign, TestGame } from '../../testing/game';

const endurance = { name: 'Endurance', colour: 'yellow' };
const grit = { name: 'Grit', colour: 'blue' };
const ticks = (game) => game.medals.map(({ ticked }) => ticked);
const earned = (game) => game.medals.filter((medal) => medal.earned).length;
const unlocks = (game) => game.events.filter(({ type }) => type.startsWith('MedalCards'));
const cardLines = (game) => game.view.checklist.map(({ key }) => key).filter((key) => /[.-]card-/.test(key));
const xp = (options = {}) => campaign({ modes: ['xp'] }, options);
const everything = Object.fromEntries(vSabotage.challenges.map(({ id }) => [id, 1]));
const fifteen = ['double-rescue', 'tnt', 'mg42-nest'];

test('vs.medal.track: the book’s worked example', () => {
  const box = boxWith({ expansions: ['secret-weapons'] });
  const first = xp({ box }).wins({ claims: ['no-panzerfaust', 'no-grenade'] });
  expect([ticks(first), earned(first), unlocks(first)]).toEqual([[2, 0, 0, 0, 0, 0], 0, []]);

  const second = first.wins({ eliminated: ['sniper', 'sapper', 'medic'], claims: ['goliath', 'lone-survivor'] });
  expect([ticks(second), earned(second)]).toEqual([[5, 3, 0, 0, 0, 0], 1]);
  expect(unlocks(second)).toMatchObject([{ type: 'MedalCardsAdded', medal: 1, cards: [endurance], place: 'on-top' }]);
  expect(second.view.checklist[0]).toEqual({ key: 'vs.check.card-on-top', params: endurance });
});

test.each([
  [['tnt'], [4, 0, 0], 0],
  [['tnt', 'goliath'], [4, 0, 0], 0],
  [['tnt', 'no-grenade'], [5, 0, 0], 1],
  [fifteen, [5, 10, 0], 2],
  [[...fifteen, 'alarm-off'], [5, 10, 2], 2],
])('vs.medal.track: in a base game %j tick %j', (claims, rows, medals) => {
  const game = campaign().wins({ claims });
  expect([ticks(game).slice(0, 3), earned(game)]).toEqual([rows, medals]);
});

test('vs.medal.track: all 103 points fill the six rows, and no more', () => {
  expect(campaign({}, { elsewhere: everything }).medals.map(({ name, ticked }) => [name.key, ticked])).toEqual([
    ['vs.medal.kings-recommendation', 5],
    ['vs.medal.distinguished-service-medal', 10],
    ['vs.medal.military-cross', 13],
    ['vs.medal.order-of-the-british-empire', 16],
    ['vs.medal.knight-commander-of-the-bath', 20],
    ['vs.medal.victoria-cross', 24],
  ]);
});

test('vs.medal.track: it follows the row lengths that the squad entered', () => {
  const game = campaign({}, { box: boxWith({ medal: { rank: 2, boxes: 6 } }) }).wins({ claims: fifteen });
  expect(ticks(game)).toEqual([5, 6, 4, 0, 0, 0]);
});

test('vs.medal.unlock: a card joins once, and leaves with its medal', () => {
  const game = xp().wins({ claims: ['double-rescue'] });
  expect([unlocks(game.wins()), cardLines(game.wins()), game.wins().view.medalCards]).toEqual([[], [], [endurance]]);
  const withdrawn = game.plays({ withdrawClaim: { terrain: 1, challenge: 'vs.challenge.double-rescue' } });
  expect([unlocks(withdrawn), withdrawn.view.medalCards]).toEqual([[{ type: 'MedalCardsRemoved', medal: 1 }], []]);
});

test('vs.medal.unlock: a later game starts with the card shuffled in', () => {
  const game = xp({ elsewhere: { 'vs.challenge.double-rescue': 1 } });
  expect([game.view.medalCards, cardLines(game)]).toEqual([[endurance], ['vs.check.card-shuffled']]);
});

test('vs.medal.unlock: without XP mode the medal is earned, but there is no deck for its card', () => {
  const game = campaign().wins({ claims: ['double-rescue'] });
  expect([earned(game), game.medals[0].cards.value, unlocks(game)]).toEqual([1, [endurance], []]);
});

test('vs.medal.unlock: one win can earn two medals, and a medal can hold two cards', () => {
  const cards = [grit, { name: 'Nerve', colour: 'yellow' }];
  const game = xp({ box: boxWith({ medal: { rank: 2, cards } }) }).wins({ claims: fifteen });
  expect(game.view.medalCards).toEqual([endurance, ...cards]);
});

test('vs.medal.unlock: the Victoria Cross unlocks none', () => {
  expect(unlocks(xp({ elsewhere: everything })).map(({ medal }) => medal)).toEqual([1, 2, 3, 4, 5]);
});

describe('a card that the squad names after unlocking it', () => {
  const unnamed = () => xp().wins({ claims: fifteen });
  const named = () => {
    const { folded, moments } = unnamed();
    return new TestGame(boxWith({ medal: { rank: 2, cards: [grit] } }), {}, folded, moments).wins();
  };

  test('vs.medal.unlock: it goes on top without its name, which the game learns later', () => {
    expect(cardLines(unnamed())).toEqual(['vs.check.card-on-top', 'vs.check.unnamed-card-on-top']);
    expect(named().view.medalCards).toEqual([endurance, grit]);
  });

  test('vs.medal.unlock: it does not go on top a second time', () => {
    expect(cardLines(named())).toEqual([]);
  });
});
