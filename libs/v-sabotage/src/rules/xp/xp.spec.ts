import {
  apart,
  cards,
  correct,
  debriefed,
  eventsOf,
  guide,
  layout,
  live,
  loneWolf,
  nextTurn,
  sheet,
  times,
  typesOf,
} from '../../testing/live';

const objective = { objective: {} };
const digital = ['yellow-xp', 'blue-xp'];
const keep = (card, giveUp = undefined) => ({ keepXp: { card, giveUp } });
const play = (card, commando = 'sniper') => ({ playXpCard: { commando, card } });
const holds = (commando, ...xpCards) => correct(commando, { xpCards });
const drawing = (game) => game.plays(objective, { giveXp: 'sniper' });
const offered = (game) => eventsOf(game, 'XpCardsDrawn')[0].drawn;
const deck = (game) => game.view.xpDecks.map(({ id }) => id);
const sniperFull = holds('sniper', 'yellow-1', 'yellow-2', 'blue-1');
const sapperFull = holds('sapper', 'yellow-3', 'yellow-4', 'blue-2');

/** Leaves the yellow deck with only these cards, by a house rule that gives the sapper all the others. */
function yellowDeck(game, ...left) {
  return game.plays(holds('sapper', ...deck(game).filter((id) => id.startsWith('yellow') && !left.includes(id))));
}

/** The yellow cards that the sniper is offered in a row, keeping the blue one each time. */
function yellowsOffered(game, count) {
  if (!count) return [];
  const asked = game.plays(objective);
  const drew = typesOf(asked).includes('XpCardsDrawn') ? asked : asked.plays({ giveXp: 'sniper' });
  const [yellow, blue] = offered(drew);
  return [yellow, ...yellowsOffered(drew.plays(keep(blue), holds('sniper')), count - 1)];
}

test('vs.xp.start: no cards, two decks without Lone Wolf or medal cards, and a pile of 21', () => {
  const game = debriefed();
  expect([cards(game), game.view.tokens]).toMatchObject([[], { dangerPile: 21, dangerInReserve: 0 }]);
  expect(new Set(deck(game).map((id) => id.split('-')[0]))).toEqual(new Set(['yellow', 'blue']));
  expect(drawing(game).tries(keep('binome'))).toBeRefused('vs.xp.start');
  expect(drawing(game).tries(keep('medal-1-1'))).toBeRefused('NOT_FOUND');
});

test('vs.xp.start: a Lone Wolf card that is given up is set aside', () => {
  const game = debriefed(loneWolf).plays({ pickWolfCard: 'wolf-1' }, holds('sniper'));
  expect(deck(game)).not.toContain('wolf-1');
  expect(game.tries({ pickWolfCard: 'wolf-1' })).toBeRefused('vs.wolf.allowance');
});

test('vs.xp.trigger: an objective gives one card, to the commando that the players choose', () => {
  const asked = live().plays({ objective: { commando: 'sniper' } });
  expect(asked.tries({ endTurn: 'sniper' })).toBeRefused('vs.xp.trigger');
  const game = asked.plays({ giveXp: 'sapper' }, keep('blue-1'));
  expect([cards(game), cards(game, 'sapper')]).toEqual([[], ['blue-1']]);
  expect(game.tries({ giveXp: 'sniper' })).toBeRefused('vs.xp.trigger');
});

test('vs.xp.trigger: none before an objective’s last step, and none without XP mode', () => {
  expect(typesOf(debriefed().plays({ objective: { stepOnly: true } }))).toEqual(['ObjectiveAdvanced']);
  expect(typesOf(debriefed({ modes: [] }).plays(objective))).toEqual(['ObjectiveCompleted']);
});

test('vs.xp.trigger: it goes to a commando on that terrain, unasked if there is only one', () => {
  expect(eventsOf(apart().plays({ objective: { terrain: 2 } }), 'XpCardsDrawn')).toMatchObject([
    { commando: 'sapper' },
  ]);
  const game = live({ commandos: ['sniper', 'sapper', 'medic'] }).plays({ leave: 'medic' }, objective);
  expect(game.tries({ giveXp: 'medic' })).toBeRefused('vs.xp.trigger');
});

test('vs.xp.trigger: an entered number of objectives is a limit, and an assumed one is not', () => {
  const done = (box) => drawing(debriefed({ box })).plays(keep('blue-1'));
  expect(done([]).tries(objective)).toBeAccepted();
  expect(done([layout({ objectives: 1 })]).tries(objective)).toBeRefused('vs.xp.trigger');
});

test.each(['gare', 'ecole'])('vs.xp.trigger: the civilians of %s give one card, and others none', (terrain) => {
  const help = { helpCivilians: {} };
  const game = debriefed({ terrain, operations: [] }).plays(help, { giveXp: 'sniper' }, keep('blue-1'));
  expect(game.tries(help)).toBeRefused('vs.xp.trigger');
  expect(debriefed({ terrain: 'tour-eiffel', operations: [] }).tries(help)).toBeRefused('vs.xp.trigger');
});

test('vs.gander: he takes no XP card', () => {
  const game = debriefed({ commandos: ['sniper', 'sapper', 'gander'] });
  expect(game.plays(objective).tries({ giveXp: 'gander' })).toBeRefused('vs.gander');
  expect(game.tries(holds('gander', 'blue-1'))).toBeRefused('vs.gander');
  expect(typesOf(debriefed({ commandos: ['sniper', 'gander'] }).plays(objective))).toContain('XpCardsDrawn');
});

test('vs.xp.danger-first: one token goes in unseen, before the draw', () => {
  const game = drawing(debriefed());
  expect(game.events[0]).toEqual({ type: 'TokensAdded', pile: 'danger', count: 1 });
  expect([game.view.tokens, guide(game)]).toMatchObject([
    { dangerInReserve: 1, dangerPile: 20 },
    ['add-danger', 'draw-xp', 'keep-one'],
  ]);
});

test('vs.xp.danger-first: an empty pile adds none, and the card is still gained', () => {
  const game = drawing(debriefed().plays({ correct: { dangerTokens: 21 } }));
  expect([game.view.tokens.dangerInReserve, guide(game)]).toEqual([21, ['draw-xp', 'keep-one']]);
  expect(cards(game.plays(keep('blue-1')))).toEqual(['blue-1']);
});

test('vs.xp.draw: one yellow and one blue, of which exactly one is kept', () => {
  const game = drawing(debriefed({ digital }));
  const [yellow, blue] = offered(game);
  expect(offered(game).map((id) => id.split('-')[0])).toEqual(['yellow', 'blue']);
  expect(game.tries(keep(deck(game)[0]))).toBeRefused('vs.xp.draw');
  expect(game.tries(objective)).toBeRefused('vs.xp.draw');
  const kept = game.plays(keep(blue));
  expect([cards(kept), deck(kept).includes(yellow), deck(kept).includes(blue)]).toEqual([[blue], true, false]);
  expect(kept.tries(keep(yellow))).toBeRefused('vs.xp.draw');
});

test('vs.xp.draw: the other goes under its deck, and comes back only after all the rest', () => {
  const yellows = yellowsOffered(debriefed({ digital }), 15);
  expect([new Set(yellows).size, yellows.slice(13)]).toEqual([13, yellows.slice(0, 2)]);
});

test('vs.xp.draw: at the table any card of a deck can come, but not one that is held', () => {
  const game = drawing(debriefed().plays(holds('sapper', 'blue-1')));
  expect(game.tries(keep('blue-1'))).toBeRefused('vs.xp.draw');
  expect(game.tries(keep('blue-2'))).toBeAccepted();
});

test('vs.xp.draw: with one deck empty, the other is drawn alone', () => {
  expect(offered(yellowDeck(debriefed({ digital })).plays(objective))).toEqual([expect.stringMatching(/^blue/)]);
});

test('vs.xp.limit: a commando with 3 cannot be chosen while another has room', () => {
  const team = debriefed({ commandos: ['sniper', 'sapper', 'medic'] });
  expect(team.plays(sniperFull, objective).tries({ giveXp: 'sniper' })).toBeRefused('vs.xp.limit');
  expect(cards(drawing(team.plays(holds('sniper', 'blue-1', 'blue-2'))).plays(keep('blue-3')))).toHaveLength(3);
});

test('vs.xp.limit: a Lone Wolf holds 6, its picks included', () => {
  const gains = times(5, 0).flatMap((_, index) => [objective, keep(`blue-${index + 1}`)]);
  const game = debriefed(loneWolf).plays({ pickWolfCard: 'wolf-1' }, ...gains);
  expect(game.plays(objective).tries(keep('yellow-1'))).toBeRefused('vs.xp.limit');
  expect(game.tries({ pickWolfCard: 'wolf-2' })).toBeRefused('vs.xp.limit');
});

test('vs.xp.replace: when all are full, one swaps or declines, and no danger token is added', () => {
  const game = drawing(debriefed().plays(sniperFull, sapperFull));
  expect([game.view.tokens.dangerInReserve, guide(game)]).toEqual([0, ['draw-xp', 'swap']]);
  const swapped = game.plays(keep('blue-9', 'yellow-1'));
  expect([cards(swapped), deck(swapped).includes('yellow-1')]).toEqual([['yellow-2', 'blue-1', 'blue-9'], true]);
  expect(cards(game.plays({ declineXp: true }))).toEqual(['yellow-1', 'yellow-2', 'blue-1']);
  expect(game.tries(keep('blue-9', 'blue-2'))).toBeRefused('vs.xp.replace');
});

test('vs.xp.replace: a commando with room neither swaps nor declines', () => {
  const game = drawing(debriefed().plays(holds('sniper', 'blue-1')));
  expect(game.tries(keep('blue-9', 'blue-1'))).toBeRefused('vs.xp.replace');
  expect(game.tries({ declineXp: true })).toBeRefused('vs.xp.replace');
});

test('vs.xp.replace: room on the twin does not count', () => {
  expect(eventsOf(apart().plays(sniperFull, { objective: { terrain: 1 } }), 'XpCardsDrawn')).toMatchObject([
    { commando: 'sniper', swap: true },
  ]);
});

test('vs.xp.play: free, for its holder only, and a yellow card once per terrain', () => {
  const game = live().plays(sniperFull);
  expect(game.tries(play('blue-1', 'sapper'))).toBeRefused('vs.xp.play');
  const used = game.plays(play('yellow-1'), play('blue-1'), play('blue-1'));
  expect([sheet(used).actionPoints, sheet(used).cards.map(({ faceDown }) => faceDown)]).toEqual([
    3,
    [true, false, false],
  ]);
  expect(nextTurn(used).tries(play('yellow-1'))).toBeRefused('vs.xp.play');
  expect(used.wins().tries(play('yellow-1'))).toBeAccepted();
});

test.each([
  ['logged', (game) => game.plays({ eliminate: { commando: 'medic' } })],
  ['told in a debrief', (game) => game.wins({ eliminated: ['medic'] })],
])('vs.xp.lost: an elimination that is %s puts the cards under their decks', (_, lose) => {
  const game = lose(
    debriefed({ digital, commandos: ['sniper', 'sapper', 'medic'] }).plays(holds('medic', 'yellow-5', 'blue-5')),
  );
  expect(deck(game)).toEqual(expect.arrayContaining(['yellow-5', 'blue-5']));
  expect(yellowsOffered(game, 13).indexOf('yellow-5')).toBe(12);
});

describe('a medal’s card', () => {
  const earned = (setUp) => debriefed(setUp).wins({ claims: ['double-rescue'] });

  test.each([[digital], [[]]])(
    'vs.medal.unlock: it is the next yellow card drawn, with digital draws %j',
    (sources) => {
      const game = drawing(earned({ digital: sources }));
      expect(offered(game)[0]).toBe('medal-1-1');
      expect(game.tries(keep('yellow-1'))).toBeRefused('vs.xp.draw');
      expect(sheet(game.plays(keep('medal-1-1'))).cards).toMatchObject([
        { colour: 'yellow', name: { params: { name: 'Endurance' } } },
      ]);
    },
  );

  test('vs.medal.unlock: passed over, it goes under like any other', () => {
    expect(yellowsOffered(earned({ digital }), 14).lastIndexOf('medal-1-1')).toBe(0);
  });

  test('vs.medal.unlock: withdrawn, it leaves the deck but not a commando’s hand', () => {
    const withdraw = { withdrawClaim: { terrain: 1, challenge: 'vs.challenge.double-rescue' } };
    expect(deck(earned({}).plays(withdraw))).not.toContain('medal-1-1');
    expect(drawing(earned({})).plays(keep('medal-1-1'), withdraw).tries(play('medal-1-1'))).toBeAccepted();
  });
});
