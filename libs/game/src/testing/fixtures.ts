import { createHash } from 'node:crypto';

export function seeded(seed) {
  return (label) => createHash('sha256').update(`${seed}/${label}`).digest().readUIntBE(0, 6) / 2 ** 48;
}

/** A game's shipped box, or another, after some entries. */
export function boxOf(game, entries, before = game.box.initial) {
  return entries.reduce((box, entry) => {
    const decision = game.box.decide(box, entry);
    if ('refusal' in decision) throw new Error(`Refused: ${JSON.stringify(decision.refusal)}`);
    return decision.events.reduce(game.box.evolve, box);
  }, before);
}

/** The key of a refusal's message, without the line or item that it is about. */
export function causeOf({ refusal }) {
  const keysOf = (message) => (message?.key ? [message.key, ...keysOf(message.params?.reason)] : []);
  return refusal ? keysOf(refusal.message).at(-1) : 'accepted';
}
