import type { Game } from '../definition/game';
import type { PausableWork } from '../pausable-work';
import type { Random } from '../rules/draws';
import type { GameTypes } from '../rules/game-types';
import type { MomentEvents } from '../state/folded-state';

/** A line's moments without their secret events, and the events that deal the unrevealed secrets again. */
export function* copyLineForFork<T extends GameTypes, Moment extends MomentEvents<T['event']>>(
  game: Game<T>,
  line: readonly Moment[],
  original: T['state'],
  random: Random,
): PausableWork<{ readonly copies: Moment[]; readonly dealt: readonly T['event'][] }> {
  const copies: Moment[] = [];
  let blank = game.initial;
  for (const moment of line) {
    const events = moment.events.filter((event) => !game.isSecret(event));
    copies.push({ ...moment, events });
    if (game.secrets) blank = events.reduce((state, event) => game.evolve(state, event), blank);
    yield;
  }
  return { copies, dealt: game.secrets?.dealAgain(blank, original, random) ?? [] };
}
