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

/** One of the options that need no override, with any number that it asks for. Undefined when stuck. */
export function choose(dice, options, appetite) {
  const legal = options.filter(({ refusal }) => !refusal);
  const sizes = new Map();
  for (const { actor, menu } of legal) sizes.set(actor + menu, (sizes.get(actor + menu) ?? 0) + 1);
  const weights = legal.map((option) => appetite(option) / sizes.get(option.actor + option.menu));
  let left = dice.next() * weights.reduce((sum, weight) => sum + weight, 0);
  const option = legal.find((_, index) => (left -= weights[index]) <= 0) ?? legal.at(-1);
  if (!option?.ask) return option;
  const { field, least, most } = option.ask;
  const [[name, input]] = Object.entries(option.action);
  const count = least + dice.below(dice.chance(0.1) ? most - least + 1 : Math.min(3, most - least + 1));
  return { ...option, action: { [name]: { ...input, [field]: count } } };
}
