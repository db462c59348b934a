import type { drawEvents, Evolvers } from '../model/events';
import { colours } from '../model/xp-cards';
import { isDigital } from './draws';
import { withTerrain } from './terrains';

export const drawEvolvers: Evolvers<typeof drawEvents> = {
  // A deck that goes to the table in the middle of an XP draw may give any of its real cards.
  DrawsChosen(state, { digital }) {
    const moved = colours.filter((colour) => isDigital(state, `${colour}-xp`) && !digital.includes(`${colour}-xp`));
    const tasks = state.tasks.map((task) =>
      task.kind === 'xp-card' ? { ...task, untold: [...task.untold, ...moved] } : task,
    );
    return { ...state, digital, tasks };
  },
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
