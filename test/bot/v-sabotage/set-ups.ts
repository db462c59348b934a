import { countIds, drawSources, modifiers, previewSetUp, vSabotage } from '@debrief/v-sabotage';

/** Lone Wolf needs XP, so these are all the legal ones. */
export const modeCombinations = [
  [],
  ['xp'],
  ['campaign'],
  ['xp', 'campaign'],
  ['xp', 'lone-wolf'],
  ['xp', 'campaign', 'lone-wolf'],
];

/** A box as shipped, or one with every count entered and scarce, parallel terrains and starting equipment. */
export function someEntries(dice) {
  const owned = { expansions: ['resistance', 'secret-weapons'] };
  if (dice.chance(0.4)) return [owned];
  const { counts } = vSabotage.box.initial.components;
  const scarce = (id) =>
    ['regular', 'elite', 'blank', 'grenade', 'tnt', 'mp40', 'spotted'].includes(id) || id.endsWith('-events');
  return [
    owned,
    { counts: countIds.map((id) => ({ id, value: scarce(id) ? 2 + dice.below(5) : counts[id].value })) },
    { operation: { id: 'silence', stages: [[null, null], [null]] } },
    { operation: { id: 'knighthood', stages: [['Gare'], ['École', 'Tour Eiffel']] } },
    { operation: { id: 'snowflake', stages: [[null]] } },
    { layout: { key: 'silence/1', objectives: 2, entrances: 4, commandos: 2 } },
    { layout: { key: 'silence/2', objectives: 1, entrances: 1 } },
    { layout: { key: 'snowflake/1', objectives: 4, entrances: 5 } },
    { kit: { commando: 'sniper', items: ['silent-weapon', 'grenade'] } },
    { kit: { commando: 'medic', items: ['noisy-weapon', 'first-aid', 'first-aid'] } },
    { kit: { commando: 'sapper', items: ['noisy-weapon', 'tnt'] } },
    { medal: { rank: 2, boxes: 4, cards: [{ name: 'Example card', colour: 'blue' }] } },
  ];
}

/** Builds a set-up one choice at a time, taking only what the preview offers. */
export function someSetUp(dice, box, modes) {
  let draft = {
    modes,
    veteran: dice.chance(0.2),
    modifiers: modifiers.filter(() => dice.chance(0.15)),
    digital: drawSources.filter(dice.pick([() => false, () => true, () => dice.chance(0.5)])),
    operations: [],
    commandos: [],
  };
  const offered = (kind) => {
    const options = previewSetUp(draft, box)[kind];
    return options.filter(({ id, refusal }) => !refusal && !draft[kind]?.includes(id)).map(({ id }) => id);
  };
  const add = (kind) => {
    const id = dice.pick(offered(kind));
    if (id) draft = { ...draft, [kind]: [...draft[kind], id] };
  };

  if (modes.includes('campaign')) for (let count = 2 + dice.below(2); count > 0; count--) add('operations');
  else if (dice.chance(0.7)) add('operations');
  else draft = { ...draft, terrain: dice.pick(offered('terrains')) };
  draft = { ...draft, expansion: dice.pick(offered('expansions')) };
  for (let count = 1 + dice.below(4); count > 0 || previewSetUp(draft, box).refusal; count--) add('commandos');
  return draft;
}
