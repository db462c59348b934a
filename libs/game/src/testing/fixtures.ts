import { createHash } from 'node:crypto';

export function seeded(seed) {
  return (label) => createHash('sha256').update(`${seed}/${label}`).digest().readUIntBE(0, 6) / 2 ** 48;
}

/** A game's shipped box, after some entries. */
export function boxOf(game, entries) {
  return entries.reduce((box, entry) => {
    const decision = game.box.decide(box, entry);
    if ('refusal' in decision) throw new Error(`Refused: ${JSON.stringify(decision.refusal)}`);
    return decision.events.reduce(game.box.evolve, box);
  }, game.box.initial);
}
