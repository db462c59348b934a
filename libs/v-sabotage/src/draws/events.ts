import type { EventCard } from '../campaign/campaign';
import type { Evolvers } from '../campaign/events';
import { withTerrain } from '../campaign/terrains';
import type { DrawSource } from './sources';

export interface DrawEvents {
  DrawsChosen: { digital: readonly DrawSource[] };
  /** Counts a digital draw. The next event tells what came. */
  Drew: { source: DrawSource };
  DiceRolled: { blue: readonly number[]; red: readonly number[] };
  /** The card is null when it was drawn at the table. */
  EventCardDrawn: { terrain: number; card: EventCard | null; forDirection: boolean };
  EventDeckShuffled: object;
}

export const drawEvolvers: Evolvers<DrawEvents> = {
  DrawsChosen: (state, { digital }) => ({ ...state, digital }),
  Drew: (state, { source }) => ({ ...state, draws: { ...state.draws, [source]: (state.draws[source] ?? 0) + 1 } }),
  DiceRolled: (state) => state,
  EventCardDrawn: (state, { terrain, card, forDirection }) => ({
    ...withTerrain(state, terrain, () => ({ eventCard: card, redirected: forDirection })),
    eventDiscard: card ? [...state.eventDiscard, card] : state.eventDiscard,
  }),
  // This turn's cards are still face up on the table.
  EventDeckShuffled: (state) => ({
    ...state,
    eventDiscard: state.terrains.flatMap(({ eventCard }) => eventCard ?? []),
  }),
};
