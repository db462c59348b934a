import { card, facing, harm, holds, IG, live, MANDO, proceed, quietTurn, reveal, toEvent } from '../testing/missions';
import { mandalorian } from '..';

const prompted = (game) =>
  game.view.options.filter((option) => option.prompted && !option.refusal).map(({ action }) => action);
const attack = { activate: { does: 'attack', enemy: 1 } };
const move = { activate: { does: 'move', enemy: 1 } };

test('ma.steadfast: an Intel action offers only the enemies that it can move', () => {
  const game = live().plays(reveal('steadfast'), reveal('trooper'), card('intel'));
  expect(prompted(game)).toEqual([{ moveEnemy: { enemy: 2, byIntel: true } }, { waiveAction: true }]);
});

test('ma.hunter: its prey is asked about first', () => {
  const game = facing('hunter').plays(harm(IG, 1), attack);
  expect(prompted(game).map(({ declareRange }) => declareRange.characters)).toEqual([[IG], [MANDO], []]);
});

test('ma.barrage: nobody is offered twice', () => {
  const game = facing('barrage').plays(attack);
  const next = game.plays(prompted(game)[0]);
  expect(prompted(next).map(({ declareRange }) => declareRange.characters)).toEqual([[IG], []]);
});

test('ma.planning: only an enemy’s attack offers Retaliate, and a Plan offers nothing already held', () => {
  const game = facing('trooper').plays(holds(IG, 'defend', 'retaliate'));
  expect(prompted(game.plays(harm(IG, 1)))).toEqual([{ react: {} }, { react: { defend: true } }]);
  expect(prompted(game.plays(attack, { declareRange: { characters: [IG] } }))).toContainEqual({
    react: { retaliate: 1 },
  });
  const planning = live().plays(holds(MANDO, 'defend'), card('plan'));
  expect(prompted(planning).map(({ plan }) => plan.keep)).toEqual(['retaliate', 'strategize', 'other', null]);
});

test('ma.slots: a crisis offers to activate enemies, and they may act again in its event', () => {
  const toCrisis = [...quietTurn, card('move', 4), card('plan'), { plan: {} }, proceed];
  const crisis = live().plays(reveal('trooper'), ...toCrisis);
  expect(prompted(crisis)).toEqual(expect.arrayContaining([move, attack, { resolveCrisis: {} }]));
  expect(prompted(crisis.plays(move, { resolveCrisis: {} }))).toContainEqual(move);
});

test('ma.out-of-action: the Child’s card is not offered to a shared character who has left the board', () => {
  const turn = [card('move', 1, { character: MANDO }), card('intel', 1, { character: IG }), proceed];
  const drawing = live({ players: 1 }).plays({ pickUpChild: MANDO }, ...turn);
  const game = drawing.plays({ drawCards: { child: true } }, { useAbility: IG }, { resolveAbility: true });
  const users = (child) =>
    new Set(prompted(game).flatMap(({ playCard }) => (playCard.child === child ? playCard.character : [])));
  expect(users(true)).toEqual(new Set([MANDO]));
  expect(users(false)).toEqual(new Set([MANDO, IG]));
});

test('ma.warlord.gideon: only the Warlord is prompted for the Warlord’s choices', () => {
  const game = live({ mission: 'advanced-4', members: ['ana', 'wes'] }).plays(reveal('gideon'));
  for (const waiting of [game.plays(...toEvent, move), game.plays(...quietTurn)]) {
    expect(prompted(waiting)).toEqual([]);
    expect(prompted(waiting.as('wes')).length).toBeGreaterThan(1);
  }
});

test('ma.advanced.motivation: the words for a moment are the same whatever was dealt', () => {
  const words = [1, 2, 3].map((seed) => {
    const game = live({ mission: 'advanced-1', members: ['ana', 'bo'], digital: ['skills', 'motivations'], seed });
    return mandalorian.describe(game.events, game.folded.state, { member: 'ana' });
  });
  expect(words).toEqual([words[0], words[0], words[0]]);
});
