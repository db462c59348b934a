import type { drawEvents, Evolvers } from '../model/events';
import { withTerrain } from './terrains';

export const drawEvolvers: Evolvers<typeof drawEvents> = {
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
