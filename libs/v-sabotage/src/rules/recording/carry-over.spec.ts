import { begin, cards, debriefed, eventsOf, live, loneWolf, proceed, sheet } from '../../testing/live';

const keyMoments = { beginKeyMoments: true };
const objective = { objective: {} };
const gain = (card) => [objective, { giveXp: 'sniper' }, { keepXp: { card } }];
const carry = (values, commando = 'sniper') => ({ carryOver: [{ commando, ...values }] });
const afterResult = debriefed().wins();
const afterKeyMoments = debriefed()
  .plays(keyMoments, ...gain('blue-1'))
  .wins({ complete: true });
const afterLiveLog = live().plays(...gain('blue-1'), { leave: 'sniper' }, { leave: 'sapper' });

test('vs.carry-over: what a log did not follow is unknown', () => {
  const stopped = afterLiveLog.plays({ checkLog: { terrain: 1, complete: false } });
  expect([afterResult, stopped, afterKeyMoments, afterLiveLog].map((game) => sheet(game).unknown)).toEqual([
    ['cards', 'items', 'condition'],
    ['cards', 'items', 'condition'],
    ['items'],
    [],
  ]);
});

test('vs.xp.danger-first: a danger token can come after a result only, and one too many cannot after a complete log', () => {
  const token = (kind) => ({ drawToken: kind });
  const next = afterResult.plays(keyMoments);
  expect(next.view.options.filter(({ menu, refusal }) => menu === 'danger' && !refusal)).toHaveLength(5);
  expect(next.tries(token('jam'))).toBeAccepted();
  expect(next.tries(token('panic'))).toBeRefused('vs.tokens.redraw');
  expect(afterKeyMoments.plays(keyMoments, token('jam')).tries(token('vigilance'))).toBeRefused('vs.tokens.redraw');
});

test('vs.medal.unlock: Endurance is on top for the next terrain, but may be gone after one that was not logged', () => {
  const drawn = (game) => eventsOf(game.plays(objective, { giveXp: 'sniper' }), 'XpCardsDrawn')[0].drawn;
  const medal = debriefed().wins({ claims: ['no-alarm', 'no-grenade'] });
  expect([drawn(medal), drawn(medal.wins())]).toEqual([['medal-1-1'], []]);
});

test('vs.wolf.allowance: picks wait through a result only, until they are made or the sheet is told', () => {
  const wolf = debriefed({ ...loneWolf, operations: ['snowflake'] }).wins();
  const picked = wolf.plays({ pickWolfCard: 'wolf-1' }, { pickWolfEquipment: { item: 'grenade' } });
  expect([cards(picked), sheet(picked).items]).toEqual([
    ['binome', 'wolf-1'],
    ['noisy-weapon', 'grenade'],
  ]);
  const told = wolf.plays(carry({ xpCards: ['binome', 'wolf-2'] }));
  expect(told.state.picks).toEqual({ cards: 0, equipment: 2 });
  expect(wolf.plays(carry({ xpCards: ['binome'], items: [] })).state.picks).toEqual({ cards: 1, equipment: 0 });
});

test('vs.carry-over: told cards bring their danger tokens, and told wounds are not this terrain’s', () => {
  const told = afterResult.plays(keyMoments, carry({ xpCards: ['blue-1', 'yellow-1'], wounds: 1 }));
  expect(sheet(told)).toMatchObject({ wounds: 1, unknown: ['items'] });
  expect(told.view.tokens.dangerInReserve).toBe(2);
  const won = told.plays(...gain('blue-2')).wins({ complete: true });
  expect(won.audit('unhurt-sniper')).toMatchObject({ verdict: 'proven', caveats: [] });
  expect(won.audit('one-with-three-xp').verdict).toBe('proven');
});

test('vs.challenge.one-with-three-xp: it is asked about while earlier cards are unknown, and ruled out once they are told', () => {
  const standing = (game) =>
    game
      .plays(keyMoments, ...gain('blue-1'))
      .wins({ complete: true })
      .prospect('one-with-three-xp', 2).standing;
  const told = afterResult.plays(carry({ xpCards: ['blue-2'] }), carry({ xpCards: [] }, 'sapper'));
  expect([standing(afterResult), standing(told)]).toEqual(['possible', 'ruled-out']);
});

test('vs.xp.play: a card or an item that the log missed turns up when it is used', () => {
  const card = { playXpCard: { commando: 'sniper', card: 'yellow-1' } };
  const grenade = { use: { commando: 'sniper', item: 'grenade' } };
  expect(cards(afterResult.plays(card))).toEqual(['yellow-1']);
  expect(afterKeyMoments.tries(card)).toBeRefused('vs.xp.play');
  expect(afterKeyMoments.plays(begin, proceed).tries(grenade)).toBeAccepted();
  expect(afterLiveLog.plays(begin, proceed).tries(grenade)).toBeRefused('vs.action-points');
});

test('vs.carry-over: an impossible sheet is refused, and so is one that the log already knows', () => {
  expect(afterResult.tries(carry({ xpCards: ['blue-1', 'blue-2', 'blue-3', 'blue-4'] }))).toBeRefused('vs.xp.limit');
  const twice = { carryOver: ['sniper', 'sapper'].map((commando) => ({ commando, xpCards: ['blue-1'] })) };
  expect(afterResult.tries(twice)).toBeRefused('vs.xp.draw');
  expect(afterResult.tries(carry({ wounds: 4 }))).toBeRefused('vs.wounds');
  expect(afterResult.tries({ carryOver: [] })).toBeRefused('BAD_USER_INPUT');
  expect(afterLiveLog.tries(carry({ wounds: 1 }))).toBeRefused('vs.carry-over');
});

test('vs.xp.limit: the sheets can be told while an XP card waits to be given, but not once it is drawn', () => {
  const full = carry({ xpCards: ['blue-1', 'blue-2', 'blue-3'] });
  const asking = afterResult.plays(keyMoments, objective);
  expect(asking.plays(full, carry({ xpCards: [] }, 'sapper')).tries({ giveXp: 'sniper' })).toBeRefused('vs.xp.limit');
  expect(asking.plays({ giveXp: 'sniper' }).tries(full)).toBeRefused('vs.xp.draw');
});

test('vs.carry-over: unknown equipment is no way to change cards or wounds that the log knows', () => {
  const wounded = afterKeyMoments.plays(keyMoments, { wound: { commando: 'sniper' } });
  expect(wounded.tries(carry({ xpCards: ['blue-1', 'blue-2', 'blue-3'] }))).toBeRefused('vs.carry-over');
  expect(wounded.tries(carry({ wounds: 0 }))).toBeRefused('vs.carry-over');
  const told = wounded.plays(carry({ items: ['grenade'], bonusTokens: 1 }));
  expect(told.tries(carry({ bonusTokens: 2 }))).toBeRefused('vs.carry-over');
});

test('vs.challenge.two-uniforms: uniforms that are told once the terrain has begun count there', () => {
  const standing = (sappers) =>
    afterResult
      .plays(keyMoments, carry({ uniform: true }), carry({ uniform: sappers }, 'sapper'))
      .wins({ complete: true })
      .prospect('two-uniforms', 2).standing;
  expect([standing(true), standing(false)]).toEqual(['proven', 'ruled-out']);
});

test('vs.wolf.allowance: picked cards that were never logged do not rule out three XP cards', () => {
  const wolf = debriefed({ ...loneWolf, operations: ['silence'] }).plays(keyMoments);
  const standing = (game) =>
    game
      .plays(objective, { keepXp: { card: 'blue-1' } })
      .wins({ complete: true })
      .prospect('one-with-three-xp', 1).standing;
  expect(standing(wolf)).toBe('possible');
  expect(standing(wolf.plays({ pickWolfCard: 'wolf-1' }, { pickWolfCard: 'wolf-2' }))).toBe('proven');
});
