import type { ByCommando, Evolvers, xpEvents } from '../model/events';
import type { Campaign } from '../model/state';
import { withFigure } from './figures';
import { heldCards, putAway, takeOut } from './xp-decks';

export const xpEvolvers: Evolvers<typeof xpEvents> = {
  XpEarned: (state, { terrain }) => ({ ...state, tasks: [...state.tasks, { kind: 'xp-commando', terrain }] }),
  XpCardsDrawn: (state, { terrain, commando, swap, danger, drawn, untold }) => ({
    ...state,
    tasks: [{ kind: 'xp-card', terrain, commando, swap, danger, drawn, untold }, ...state.tasks.slice(1)],
  }),
  XpDrawEnded: (state, { under }) => ({ ...state, tasks: state.tasks.slice(1), xp: putAway(state, under) }),
  XpCardGained: (state, { commando, card, pick }) => ({
    ...withFigure(state, commando, ({ cards }) => ({ cards: [...cards, { id: card, usedOn: null }] })),
    xp: takeOut(state.xp, [card]),
    picks: { ...state.picks, cards: Math.max(0, state.picks.cards - Number(pick)) },
  }),
  XpCardGivenUp: (state, { commando, card }) => ({
    ...withFigure(state, commando, ({ cards }) => ({ cards: cards.filter(({ id }) => id !== card) })),
    xp: putAway(state, [card]),
  }),
  XpCardPlayed: (state, event) => (event.turnsFaceDown ? withCardTurned(state, event, event.terrain) : state),
  XpCardTurned: (state, event) => withCardTurned(state, event, event.faceDown ? event.terrain : null),
  WolfPicksGranted: (state, { cards, equipment }) => ({ ...state, picks: { cards, equipment } }),
  MedalCardsAdded(state, { medal, cards, place }) {
    const before = state.medalCards.find((each) => each.medal === medal && !each.withdrawn)?.cards ?? [];
    const ids = cards
      .slice(before.length)
      .map(({ id }) => id)
      .filter((id) => !heldCards(state).includes(id));
    const xp = takeOut(state.xp, ids);
    const others = state.medalCards.filter((each) => each.medal !== medal);
    return {
      ...state,
      medalCards: [...others, { medal, cards, place, after: state.lastWon, withdrawn: false }],
      xp: place === 'on-top' ? { ...xp, top: [...ids, ...xp.top] } : xp,
    };
  },
  MedalCardsCorrected: (state, { medal, cards }) => ({
    ...state,
    medalCards: state.medalCards.map((each) => (each.medal === medal ? { ...each, cards } : each)),
  }),
  MedalCardsRemoved: (state, { medal }) => ({
    ...state,
    medalCards: state.medalCards.map((each) => (each.medal === medal ? { ...each, withdrawn: true } : each)),
  }),
};

function withCardTurned(
  state: Campaign,
  { commando, card }: ByCommando & { card: string },
  usedOn: number | null,
): Campaign {
  return withFigure(state, commando, ({ cards }) => ({
    cards: cards.map((held) => (held.id === card ? { ...held, usedOn } : held)),
  }));
}
