import { vSabotage } from '../..';
import { boxWith, campaign, TestGame, trySetUp } from '../../testing/game';

const NANCY = 'own-commando-1';
const box = boxWith({ own: { kind: 'commando', name: 'Nancy' } }, { kit: { commando: NANCY, items: ['grenade'] } });

test('vs.pool: a squad’s own commando plays with its kit, in any mode, and counts as a commando', () => {
  const game = campaign({ commandos: [NANCY, 'sniper'] }, { box });
  expect(game.state.team[0]).toMatchObject({ commando: NANCY, items: ['grenade'] });
  expect(game.wins({ eliminated: ['sniper'] }).audit('lone-survivor').verdict).toBe('proven');
  expect(trySetUp({ commandos: [NANCY], modes: ['xp', 'lone-wolf'] }, box)).toBeAccepted();
  expect(trySetUp({ commandos: [NANCY, 'sniper', 'sapper', 'medic', 'officer', 'scout'] }, box)).toBeRefused('vs.pool');
});

test('one that the box lacks is refused, and so is a name that it has', () => {
  expect(trySetUp({ commandos: ['own-commando-2'] }, box)).toBeRefused('NOT_FOUND');
  expect(vSabotage.box.decide(box, { kit: { commando: 'own-commando-2', items: [] } })).toBeRefused('NOT_FOUND');
  expect(vSabotage.box.decide(box, { own: { kind: 'commando', name: 'sniper' } })).toBeRefused('BAD_USER_INPUT');
});

test('one that is added in mid-game can replace a commando, once the game has taken the box', () => {
  const before = campaign({ commandos: ['sniper', 'medic'] }, { box: boxWith() }).wins({ eliminated: ['medic'] });
  const game = new TestGame(box, {}, before.folded, before.moments);
  const replace = { debriefTerrain: { result: 'won', commandos: ['sniper', NANCY] } };
  expect(game.tries(replace)).toBeRefused('BAD_USER_INPUT');
  expect(vSabotage.boxUpdate(game.state, box).changes).toEqual([{ key: 'vs.part.own' }]);
  expect(game.plays({ adoptBox: true }).tries(replace)).toBeAccepted();
});

test('an operation is assumed to be for 3, and Secret Weapons is known to have 18 events', () => {
  const { operations, components } = vSabotage.box.initial;
  expect(operations.find(({ id }) => id === 'green').commandos).toEqual({ value: 3, source: 'assumed' });
  expect(operations.filter((each) => each.box === 'base').every(({ terrains }) => terrains.value <= 3)).toBe(true);
  expect(components.counts['secret-weapons-events']).toEqual({ value: 18, source: 'published' });
});

test('a game that was set up with the earlier guesses is not told that the box has changed', () => {
  const shipped = vSabotage.box.initial;
  const counts = { ...shipped.components.counts, 'secret-weapons-events': { value: 18, source: 'assumed' } };
  const operations = shipped.operations.map((each) => ({ ...each, commandos: { value: 2, source: 'assumed' } }));
  const earlier = { ...shipped, operations, components: { ...shipped.components, counts } };
  const { state } = campaign({ operations: ['green'] }, { box: earlier });
  expect(vSabotage.boxUpdate(state, shipped).changes).toEqual([]);
  expect(vSabotage.boxUpdate(state, boxWith({ operation: { id: 'green', commandos: 3 } })).changes).toHaveLength(1);
});
