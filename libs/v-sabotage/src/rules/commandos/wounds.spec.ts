import { apart, board, counts, entering, eventsOf, kit, live, move, override, sheet, times } from '../../testing/live';

const wound = { wound: { commando: 'sniper' } };
const firstAid = { use: { commando: 'sapper', item: 'first-aid', target: 'sniper' } };
const box = [kit('sapper', 'first-aid')];
const critical = () => live({ box }).plays(...times(3, wound));

test('vs.wounds: the third is critical, and allows no action, not even a free one', () => {
  const pickUp = { pickUp: { commando: 'sniper', item: 'tnt' } };
  expect(live().plays(wound, wound).tries(pickUp)).toBeAccepted();
  for (const action of [pickUp, move('sniper'), override(wound)])
    expect(critical().tries(action)).toBeRefused('vs.wounds');
  expect(critical().plays({ endTurn: 'sapper' }).view.phase).toBe('reinforcements');
});

test('vs.wounds: the squad’s own number replaces the assumed one', () => {
  expect(sheet(live({ box: [counts({ 'critical-wounds': 2 })] }).plays(wound, wound)).critical).toBe(true);
});

test('vs.wounds: a first aid kit rescues, and is used up', () => {
  const game = critical().plays(firstAid);
  expect(eventsOf(game, 'Healed')).toMatchObject([{ commando: 'sniper', rescued: true }]);
  expect([sheet(game).critical, sheet(game, 'sapper').items]).toEqual([false, []]);
  expect(eventsOf(live({ box }).plays(wound, firstAid), 'Healed')).toMatchObject([{ rescued: false }]);
});

test('vs.wounds: first aid is for the wounded of the same terrain', () => {
  expect(live({ box }).tries(firstAid)).toBeRefused('vs.wounds');
  expect(apart({ box }).plays(wound).tries(firstAid)).toBeRefused('vs.wounds');
});

test('vs.wounds: the eliminated stay out, and a replacement takes only an empty place', () => {
  expect(live().tries({ replace: { commando: 'medic' } })).toBeRefused('vs.wounds');
  const down = critical().plays({ eliminate: { commando: 'sniper' } });
  for (const action of [move('sniper'), { replace: { commando: 'sniper' } }])
    expect(down.tries(override(action))).toBeRefused('vs.wounds');
  const game = down.plays({ replace: { commando: 'medic' } });
  expect(board(game)).toMatchObject({ commandos: ['sniper', 'sapper'], replacements: ['medic'], down: ['sniper'] });
  expect(game.tries(move('medic'))).toBeAccepted();
});

test('vs.wounds: a kit handed out midway takes from the reserve, then the discard, and no token that does not exist', () => {
  const scarce = [counts({ 'first-aid': 3 }), kit('sapper', 'first-aid', 'first-aid')];
  const three = times(3, 'first-aid');
  const game = live({ box: [...scarce, kit('medic', ...three)] }).plays(wound, firstAid);
  const replaced = game.plays({ eliminate: { commando: 'sniper' } }, { replace: { commando: 'medic' } });
  const debriefed = game.wins({ eliminated: ['sniper'], replacements: ['medic'] });
  const adopted = entering(game, ...scarce, kit('sniper', ...three)).plays({ adoptBox: true });
  const kits = [sheet(replaced, 'medic'), sheet(debriefed, 'medic'), sheet(adopted)];
  expect(kits.map(({ items }) => items.length)).toEqual([2, 2, 2]);
});
