import {
  card,
  current,
  end,
  eventsOf,
  handOf,
  harm,
  IG,
  live,
  MANDO,
  override,
  quietTurn,
  resultOf,
  setUp,
  stockedBox,
  winners,
  withBox,
} from '../testing/missions';

const members = ['ana', 'bo', 'cy'];
const threePlayers = { mission: 'advanced-2', players: 3, members };
const show = (seat) => ({ showMotivation: { seat } });
const selfDestruct = [{ useAbility: IG }, { resolveAbility: true }];
const deal = { dealMotivations: true };
const entered = (...cards) =>
  cards.reduce(
    (game, kind, index) => game.as(members[index]).plays({ enterMotivation: { seat: index + 1, card: kind } }),
    live(threePlayers),
  );
const allShown = (game) =>
  game.view.seats.reduce(
    (each, { number, member, shownMotivation }) => (shownMotivation ? each : each.as(member).plays(show(number))),
    game,
  );
const dealtIn = (game) => eventsOf(game, 'MotivationDealt').map((event) => event.card);
const seeds = Array.from({ length: 40 }, (_, seed) => seed);
const seenBy = (game, member) => JSON.stringify(game.as(member).view);

test('ma.advanced.motivation: one card each, with one traitor or none', () => {
  const deals = seeds.map((seed) => dealtIn(setUp({ ...threePlayers, seed, digital: ['motivations'] }).plays(deal)));
  expect(new Set(deals.map((cards) => cards.length))).toEqual(new Set([3]));
  expect(new Set(deals.map((cards) => cards.filter((each) => each === 'traitor').length))).toEqual(new Set([0, 1]));
});

test('ma.advanced.motivation: they are dealt once, to seats that are held, from the box as it is now', () => {
  const draft = { ...threePlayers, digital: ['motivations'] };
  expect(setUp({ ...draft, members: ['ana'] }).tries(deal)).toBeRefused('ma.advanced.motivation');
  expect(live(draft).tries(deal)).toBeRefused('ma.advanced.motivation');
  const box = stockedBox({ counts: [{ id: 'traitors', value: 4 }] });
  expect(dealtIn(withBox(setUp(draft), box).plays(deal))).toEqual(['traitor', 'traitor', 'traitor']);
});

test('ma.advanced.motivation: going back to change seats, or the deck, tells nothing about the first deal', () => {
  const first = (seed, more = {}) =>
    dealtIn(
      setUp({ mission: 'advanced-1', members: ['ana', 'bo'], digital: ['motivations'], seed, ...more }).plays(deal),
    )[0];
  const betrayed = seeds.filter((seed) => first(seed) === 'traitor');
  const noSpare = stockedBox({ counts: [{ id: 'spare-motivations', value: 0 }] });
  expect(betrayed.map((seed) => first(seed, { members: ['bo', 'ana'] }))).toContain('loyal');
  expect(betrayed.map((seed) => first(seed, { box: noSpare }))).toContain('loyal');
});

test('ma.advanced.motivation: another seat’s card changes no view and no refusal, override or not', () => {
  const probes = [
    show(2),
    { showMotivation: { seat: 2, card: 'traitor' } },
    { takeSeats: [2] },
    { leaveSeat: 2 },
    { enterMotivation: { seat: 2, card: 'loyal' } },
  ];
  for (const then of [[], [harm(IG, 5)], [end('lost')], [{ dropLiveLog: true }], [override({ useAbility: IG })]]) {
    const [loyal, traitor] = ['loyal', 'traitor'].map((kind) =>
      entered('loyal', kind)
        .as('ana')
        .plays(...then),
    );
    expect(seenBy(loyal, 'bo')).not.toBe(seenBy(traitor, 'bo'));
    for (const member of ['ana', 'owner']) expect(seenBy(loyal, member)).toBe(seenBy(traitor, member));
    for (const probe of [...probes, ...probes.map(override)]) {
      expect(loyal.tries(probe).refusal).toBeDefined();
      expect(loyal.tries(probe)).toEqual(traitor.tries(probe));
    }
  }
  expect(entered('traitor', 'traitor', 'traitor').view.seats[2].secrets.motivation).toBe('traitor');
});

test('ma.turn: nobody else sees, plays or probes a digital hand or Plan', () => {
  const [one, other] = [1, 2].map((seed) => live({ members: ['ana', 'bo'], digital: ['skills'], seed }));
  expect(seenBy(one, 'owner')).toBe(seenBy(other, 'owner'));
  const probe = override({ playCard: { slot: 'move', card: handOf(one)[0] } });
  expect(one.as('bo').tries(probe)).toBeRefused('ma.turn');
  expect(one.as('bo').tries(probe)).toEqual(other.as('bo').tries(probe));

  const plans = [1, 2].map((seed) =>
    live({ members: ['ana', 'bo'], digital: ['planning'], seed })
      .plays(card('plan', 4))
      .as('bo'),
  );
  expect(seenBy(plans[0], 'bo')).toBe(seenBy(plans[1], 'bo'));
  expect(plans[0].tries(override({ plan: { keep: 'defend' } }))).toBeRefused('ma.turn');
  expect(plans[0].tries(override({ takeSeats: [1] }))).toBeRefused('ma.advanced.motivation');
});

test('ma.planning: cards drawn by a traitor who then falls do not show to the next player', () => {
  const game = live({ ...threePlayers, digital: ['planning'] }).plays(
    { enterMotivation: { seat: 1, card: 'traitor' } },
    harm(MANDO, 4),
    card('plan', 3),
  );
  const fallen = withBox(game, stockedBox({ character: { id: MANDO, health: 4 } })).plays({ adoptBox: true }, show(1));
  expect(fallen.as('bo').view.seats[1]).toMatchObject({ current: true, secrets: { planningDrawn: [] } });
});

test('ma.defeat: the card is shown first, and a Loyal one loses the mission to the traitor', () => {
  const game = entered('loyal', 'traitor', 'loyal').as('ana');
  expect(game.tries(show(1))).toBeRefused('ma.advanced.motivation');
  const fallen = game.plays(harm(MANDO, 5));
  expect(resultOf(fallen)).toBeNull();
  for (const action of [card('move'), end('won')]) expect(fallen.tries(action)).toBeRefused('ma.defeat');
  const lost = fallen.plays(show(1));
  expect([resultOf(lost), winners(lost)]).toEqual(['lost', [false, null, null]]);
  expect(winners(allShown(lost))).toEqual([false, true, false]);
});

test('ma.defeat: play goes on without a defeated traitor, who still wins if the mission fails', () => {
  const game = entered('loyal', 'traitor', 'loyal').as('bo').plays(harm(IG, 5), show(2));
  expect(current(game.as('ana').plays(...quietTurn))).toBe(3);
  expect(winners(allShown(game.plays(end('won'))))).toEqual([true, false, true]);
  expect(winners(allShown(game.plays(end('lost'))))).toEqual([false, true, false]);
});

test.each([
  ['loyal', 'won'],
  ['traitor', 'lost'],
])('ma.out-of-action.result: a %s IG-11 stays secret, and wins when the mission is %s', (kind, result) => {
  const game = entered('loyal', kind, 'loyal').as('bo').plays({ useAbility: IG });
  expect([resultOf(game), game.view.seats[1].shownMotivation]).toEqual([null, null]);
  expect(game.tries(show(2))).toBeRefused('ma.out-of-action.result');
  expect(winners(allShown(game.plays(end(result))))[1]).toBe(true);
});

test('ma.all-down: with every character gone and the mission not failed, the traitor loses too', () => {
  const game = live({ mission: 'advanced-1' }).plays(...selfDestruct, harm(MANDO, 5));
  const shown = (kind) => game.plays({ showMotivation: { seat: 1, card: kind } });
  expect([resultOf(shown('traitor')), winners(shown('traitor'))]).toEqual(['all-down', [false, false]]);
  expect(resultOf(shown('loyal'))).toBe('lost');
  expect(winners(live({ mission: 'advanced-4', characters: [IG] }).plays(...selfDestruct))).toEqual([false, false]);
});
