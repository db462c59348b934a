import {
  card,
  current,
  end,
  eventsOf,
  handOf,
  harm,
  holds,
  IG,
  live,
  MANDO,
  override,
  planningDeck,
  proceed,
  quietTurn,
  resolveEvent,
  reveal,
  stockedBox,
  toEvent,
  totals,
  waitsFor,
  withBox,
} from '../../testing/missions';

const pair = { members: ['ana', 'bo'] };
const fromHand = (game, slot, id = handOf(game)[0]) => game.plays({ playCard: { slot, card: id } });
const ones = (id) => ({ character: { id, cards: Array(12).fill({ strength: 1 }) } });

test('ma.turn: the steps come in order, and then the next player', () => {
  const game = live().plays(...quietTurn);
  expect(eventsOf(game, 'StepBegan').map(({ step }) => step)).toEqual(['event', 'draw']);
  expect([current(game), current(game.plays(...quietTurn))]).toEqual([2, 1]);
});

test('ma.turn: a digital hand is refilled from its own deck, and the same again after an undo', () => {
  const start = live({ ...pair, digital: ['skills'], box: stockedBox(ones(MANDO)) });
  const played = fromHand(fromHand(start, 'move'), 'attack');
  expect(played.view.seats[0].handSize).toBe(2);
  const drawn = played.plays(proceed);
  expect(drawn.view.seats[0].handSize).toBe(4);
  expect(eventsOf(drawn, 'SkillCardsDealt').map(({ cards }) => cards[0].split('/')[0])).toEqual([MANDO, MANDO]);
  expect(played.plays(proceed).events).toEqual(drawn.events);
  expect(played.tries({ playCard: { slot: 'intel', card: handOf(start)[0], additional: true } })).toBeRefused(
    'ma.actions',
  );
});

test('ma.turn: a seat plays its own turn, and settles its own choices', () => {
  expect(live(pair).as('bo').tries(card('move'))).toBeRefused('ma.turn');
  expect(
    live(pair)
      .as('bo')
      .tries(override(card('move'))),
  ).toBeAccepted();
  expect(
    live(pair)
      .plays(...toEvent)
      .as('bo')
      .tries(resolveEvent),
  ).toBeRefused('ma.turn');
});

test('ma.turn: a live log can drop to a debrief, and never returns', () => {
  const game = live().plays({ dropLiveLog: true });
  expect(game.tries(card('move'))).toBeRefused('ma.turn');
  expect(game.tries({ beginLiveLog: true })).toBeRefused('ma.turn');
  expect(game.tries(end('won'))).toBeAccepted();
});

test('ma.actions: exactly two cards of strength 1 to 4, on different slots', () => {
  const one = live().plays(card('move'));
  for (const action of [card('move'), card('intel', 0), card('intel', 5), proceed])
    expect(one.tries(action)).toBeRefused('ma.actions');
  const two = one.plays(card('intel', 4));
  expect(two.tries(card('attack'))).toBeRefused('ma.actions');
  expect(two.tries(proceed)).toBeAccepted();
});

test('ma.actions: an additional action takes an unused slot, and is not one of the two', () => {
  const game = live().plays(card('move'));
  expect(game.tries(card('move', 1, { additional: true }))).toBeRefused('ma.actions');
  expect(game.plays(card('intel', 1, { additional: true })).tries(proceed)).toBeRefused('ma.actions');
  expect(game.plays(card('intel')).tries(card('attack', 1, { additional: true }))).toBeAccepted();
});

test('ma.actions: a card may be played without acting', () => {
  const game = live().plays(reveal('trooper'), card('attack', 3));
  expect(game.tries(card('move'))).toBeRefused('ma.actions');
  expect(game.plays({ waiveAction: true }, card('move')).view.enemies).toMatchObject([{ damage: 0 }]);
});

test('ma.actions: only an entered number of mission slots refuses one', () => {
  const slots = (extraSlots) => stockedBox({ mission: { id: 'story-2', extraSlots } });
  expect(totals(live().plays(card('mission-1', 2)))).toEqual([1, 1, 1, 1, 3]);
  expect(live({ box: slots(1) }).tries(card('mission-2'))).toBeRefused('ma.actions');
  expect(totals(withBox(live().plays(card('move')), slots(2)).plays({ adoptBox: true }))).toEqual([2, 1, 1, 1, 1, 1]);
});

test('ma.slots: 4 stays, 5 is an event, and 6 a crisis first, from left to right', () => {
  expect(totals(live().plays(card('move', 3), card('intel', 3), proceed))).toEqual([4, 1, 4, 1]);
  const game = live().plays({ disruptSlot: 'intel' }, card('intel', 4), card('move', 4), proceed);
  expect(eventsOf(game, 'EventBegan')).toMatchObject([{ slot: 'move' }]);
  const crisis = game.plays(resolveEvent);
  expect(totals(crisis)).toEqual([0, 1, 6, 1]);
  expect(crisis.tries(resolveEvent)).toBeRefused('ma.slots');
  expect(totals(crisis.plays({ resolveCrisis: {} }, resolveEvent))).toEqual([0, 1, 0, 1]);
});

test('ma.slots: a tactical card makes it exactly 5, from below or above', () => {
  const [low, high] = [1, 4].map((strength) => card('move', strength, { tactical: true }));
  expect(totals(live().plays(low))[0]).toBe(5);
  expect(waitsFor(live().plays({ disruptSlot: 'move' }, high, card('intel'), proceed))).toBe('event');
});

test('ma.slots: a slot disrupted up to 5 during the step resolves too, even one already passed', () => {
  const game = live().plays(card('move', 3), card('intel', 4), proceed, { disruptSlot: 'move' }, resolveEvent);
  expect(eventsOf(game, 'EventBegan')).toMatchObject([{ slot: 'move' }]);
});

test('ma.planning: nobody keeps Bad Luck, two of a kind, or a card that was put back', () => {
  const game = live().plays(holds(MANDO, 'defend'), card('plan'));
  for (const plan of [{ keep: 'bad-luck' }, { keep: 'defend' }, { keep: 'retaliate', putBack: 'other' }])
    expect(game.tries({ plan })).toBeRefused('ma.planning');
  expect(game.plays({ plan: { keep: 'retaliate' } }).view.figures[0].planning).toEqual(['defend', 'retaliate']);
});

test('ma.planning: only an entered count says that every copy is held', () => {
  const keeps = (box) =>
    live({ box })
      .plays(holds(IG, 'defend'), card('plan'))
      .tries({ plan: { keep: 'defend' } });
  expect(keeps(stockedBox(planningDeck({ defend: 1 })))).toBeRefused('ma.planning');
  expect(keeps(stockedBox(planningDeck({ defend: 2 })))).toBeAccepted();
  expect(live().tries(holds(IG, ...Array(9).fill('other')))).toBeAccepted();
});

test('ma.planning: a digital Plan draws its strength, and the card put back comes next', () => {
  const box = stockedBox(planningDeck({ defend: 5, retaliate: 5, strategize: 5 }));
  const game = live({ ...pair, box, digital: ['planning'] }).plays(card('plan', 3));
  const [keep, putBack, rest, more] = eventsOf(game, 'PlanningCardDealt').map((event) => event.card);
  expect(more).toBeUndefined();
  expect(game.tries(override({ plan: { keep: 'bad-luck' } }))).toBeRefused('ma.planning');
  const planned = game.plays({ plan: { keep, putBack } });
  expect(planned.view).toMatchObject({ planningDiscard: [rest], figures: [{ planning: [keep] }, {}] });
  const next = planned.plays(card('move'), proceed).as('bo').plays(card('plan'));
  expect(eventsOf(next, 'PlanningCardDealt')).toMatchObject([{ card: putBack, fromTop: true }]);
});

test('ma.planning: an empty deck is reshuffled from its discards', () => {
  const box = stockedBox(planningDeck({ defend: 19 }));
  const game = live({ ...pair, box, bis: true, digital: ['planning'] }).plays(card('plan', 2));
  expect(eventsOf(game, 'PlanningCardDealt').map((event) => event.card)).toEqual(['other', 'defend']);
  expect(game.view.planningDiscard).toEqual([]);
});

test('ma.planning: a Defend blocks 1, for the seat that holds it', () => {
  const game = live(pair).plays(holds(MANDO, 'defend'), harm(MANDO, 2));
  expect(game.as('bo').tries({ react: { defend: true } })).toBeRefused('ma.planning');
  expect(game.tries({ react: { retaliate: 1 } })).toBeRefused('ma.planning');
  expect(game.plays({ react: { defend: true } }).view.figures[0]).toMatchObject({ damage: 1, planning: [] });
  expect(game.plays({ react: {} }).view.figures[0]).toMatchObject({ damage: 2, planning: ['defend'] });
});

test('ma.shared: one merged deck, a hand for each player, and the character on the card acts', () => {
  const game = live({ mode: 'shared', players: 3, members: ['ana', 'bo', 'cy'], digital: ['skills'] });
  const dealt = eventsOf(game, 'SkillCardsDealt').flatMap(({ cards }) => cards);
  expect(new Set(dealt).size).toBe(12);
  expect(new Set(dealt.map((id) => id.split('/')[0]))).toEqual(new Set([MANDO, IG]));
  const [id] = handOf(game);
  const [owner, other] = id.startsWith(IG) ? [IG, MANDO] : [MANDO, IG];
  expect(fromHand(game, 'move').events[0]).toMatchObject({ character: owner });
  expect(game.tries({ playCard: { slot: 'move', card: id, character: other } })).toBeRefused('ma.shared');
  expect(live().tries(card('move', 1, { character: IG }))).toBeRefused('ma.shared');
});

describe('the Child’s deck', () => {
  const draw = { drawCards: { child: true } };
  const as = (character) => [card('attack', 1, { character }), card('intel', 1, { character }), proceed];

  test('ma.child-deck.draw: one card, by the carrier, in the draw step alone', () => {
    const carrying = live().plays({ pickUpChild: MANDO });
    expect(carrying.tries(draw)).toBeRefused('ma.child-deck.draw');
    expect(carrying.tries(card('move', 1, { child: true }))).toBeRefused('ma.child-deck.draw');
    const drawn = carrying.plays(...quietTurn, draw);
    expect(drawn.tries(draw)).toBeRefused('ma.child-deck.draw');
    expect(drawn.plays(...quietTurn).tries(draw)).toBeRefused('ma.child-deck.draw');
  });

  test('ma.child-deck.play: the card stays playable after the Child has fled', () => {
    const game = live().plays({ pickUpChild: MANDO }, ...quietTurn, draw, harm(MANDO, 1), ...quietTurn);
    const played = game.plays(card('attack', 1, { child: true }));
    expect(played.tries(card('intel', 1, { child: true }))).toBeRefused('ma.child-deck.draw');
  });

  test('ma.child-deck.play: for Panic with the Child’s card first in the slot, the player picks who moves', () => {
    const game = live({ players: 1 }).plays({ pickUpChild: IG }, ...as(MANDO), draw);
    const panic = (child) => game.plays(card('move', 4, { child, character: MANDO }), ...as(MANDO).slice(1));
    expect(eventsOf(panic(true), 'EventBegan')).toMatchObject([{ you: null }]);
    expect(panic(true).plays({ chooseYou: IG }).events).toEqual([{ type: 'YouChosen', character: IG }]);
    expect(panic(true).as('bo').tries({ chooseYou: IG })).toBeRefused('ma.turn');
    expect(panic(false).tries({ chooseYou: IG })).toBeRefused('ma.child-deck.play');
  });

  test('ma.child-deck.discard: it is reshuffled from its own pile, and takes the place of one draw', () => {
    const box = stockedBox(ones(MANDO), ones(IG), { childCards: [{ strength: 4 }] });
    const start = live({ players: 1, box, digital: ['skills'] }).plays({ pickUpChild: IG });
    const drawn = fromHand(fromHand(start, 'attack'), 'intel').plays(proceed, draw);
    expect(handOf(drawn)).toHaveLength(4);
    const played = drawn.plays({ playCard: { slot: 'move', card: 'child/1', character: MANDO } });
    const again = fromHand(played, 'intel').plays(proceed, resolveEvent, draw);
    expect(eventsOf(again, 'SkillDeckShuffled')).toMatchObject([{ owners: ['child'] }]);
    expect(handOf(again)).toContain('child/1');
  });
});

test('ma.challenge.mission-2-bis: a count corrected midway brings no Defend back into the digital deck', () => {
  const bis = live({ ...pair, bis: true, digital: ['planning'] });
  const planned = withBox(bis, stockedBox(planningDeck({ defend: 20 }))).plays(reveal('trooper'), card('plan', 4));
  expect(eventsOf(planned, 'PlanningCardDealt').map((event) => event.card)).not.toContain('defend');
});

test('ma.planning: a held card is used once, by its own seat', () => {
  const use = { usePlanningCard: { character: MANDO, card: 'strategize' } };
  const game = live(pair).plays(holds(MANDO, 'strategize'));
  expect(game.as('bo').tries(use)).toBeRefused('ma.planning');
  expect(game.plays(use).view.planningDiscard).toEqual(['strategize']);
  expect(game.plays(use).tries(use)).toBeRefused('ma.planning');
});

test.each([
  ['the target of an Attack', [card('attack')], { damageEnemy: { enemy: 1 } }],
  ['the target of an Intel action', [card('intel')], { moveEnemy: { enemy: 1, byIntel: true } }],
  ['not acting', [card('attack')], { waiveAction: true }],
  ['the end of the actions', [card('move'), card('attack'), { waiveAction: true }], proceed],
  ['a Sabotage', [...toEvent, { activate: { does: 'move', enemy: 1 } }], { sabotage: { slot: 'intel' } }],
  ['who is nearest', [...toEvent, { activate: { does: 'attack', enemy: 1 } }], { declareRange: { characters: [IG] } }],
  ['a crisis', [{ disruptSlot: 'move' }, ...toEvent], { resolveCrisis: {} }],
])('ma.turn: only the current player settles %s', (_, before, choice) => {
  const game = live(pair).plays(reveal('sabotage'), ...before);
  expect(game.as('bo').tries(choice)).toBeRefused('ma.turn');
  expect(game.tries(choice)).toBeAccepted();
});
