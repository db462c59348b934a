import type { Random } from '../draws';
import type { Game, GameTypes } from '../game';
import type { Happening } from '../table';

/** A line's moments without their secret events, and the events that deal the unrevealed secrets again. */
export function forkOf<T extends GameTypes, Moment extends Happening<T['event']>>(
  game: Game<T>,
  line: readonly Moment[],
  original: T['state'],
  random: Random,
): { readonly copies: Moment[]; readonly dealt: readonly T['event'][] } {
  const copies = line.map((moment) => ({ ...moment, events: moment.events.filter((event) => !game.isSecret(event)) }));
  if (!game.secrets) return { copies, dealt: [] };
  const blank = copies
    .flatMap(({ events }) => events)
    .reduce((state, event) => game.evolve(state, event), game.initial);
  return { copies, dealt: game.secrets.dealAgain(blank, original, random) };
}
