/** A seeded source of choices (mulberry32). */
export function seededDice(seed) {
  const next = () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const below = (limit) => Math.floor(next() * limit);
  return { next, below, chance: (odds) => next() < odds, pick: (items) => items[below(items.length)] };
}

/** How keen the bot is on each menu, 2 unless listed. It leans toward winning, so that campaigns run to their end. */
const appetites = {
  'begin-live': 150,
  answer: 20,
  proceed: 12,
  danger: 10,
  luck: 10,
  move: 5,
  use: 6,
  'pick-up': 4,
  detonate: 8,
  'alarm-off': 20,
  'end-turn': 3,
  replace: 10,
  reinforce: 8,
  debrief: 4,
  wound: 0.4,
  meet: 0.3,
  spotted: 0.2,
  drop: 0.5,
  blast: 0.5,
  eliminate: 0.02,
  'drop-live': 0.03,
  end: 0.3,
};

function appetite({ menu, action }, objectivesDone) {
  const [input] = Object.values(action);
  if (/^lost$/i.test(input.result)) return 0.01;
  if (menu === 'leave') return objectivesDone ? 40 : 0.5;
  if (menu === 'objective') return objectivesDone ? 0.7 : 2;
  return appetites[menu] ?? 2;
}

/** One of the options that need no override, with any number that it asks for. Undefined when stuck. */
export function choose(dice, options, objectivesDone) {
  const legal = options.filter(({ refusal }) => !refusal);
  const sizes = new Map();
  for (const { actor, menu } of legal) sizes.set(actor + menu, (sizes.get(actor + menu) ?? 0) + 1);
  const weights = legal.map((option) => appetite(option, objectivesDone) / sizes.get(option.actor + option.menu));
  let left = dice.next() * weights.reduce((sum, weight) => sum + weight, 0);
  const option = legal.find((_, index) => (left -= weights[index]) <= 0) ?? legal.at(-1);
  if (!option?.ask) return option?.action;
  const { field, least, most } = option.ask;
  const [[name, input]] = Object.entries(option.action);
  const count = least + dice.below(dice.chance(0.1) ? most - least + 1 : Math.min(3, most - least + 1));
  return { [name]: { ...input, [field]: count } };
}

export function objectivesAreDone(terrains) {
  return terrains
    .filter(({ status }) => /^in.play$/i.test(status))
    .some(({ objectivesDone, counts }) => objectivesDone >= counts.objectives.value);
}
