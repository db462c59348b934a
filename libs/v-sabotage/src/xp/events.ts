import type { XpCard } from '../box/box';
import type { Campaign, MedalCards } from '../campaign/campaign';
import type { Evolvers } from '../campaign/events';
import type { By } from '../commandos/events';
import { withTrooper } from '../commandos/team';
import { heldCards, putAway, takeOut } from './decks';

export interface XpEvents {
  XpEarned: { terrain: number };
  /** `danger` tells whether a token went into the reserve first. */
  XpCardsDrawn: By & { swap: boolean; danger: boolean; drawn: readonly string[]; untold: readonly XpCard['colour'][] };
  /** Ends a draw. The cards `under` were not kept. */
  XpDrawEnded: { terrain: number; under: readonly string[]; declined: boolean };
  XpCardGained: By & { card: string; pick: boolean };
  XpCardGivenUp: By & { card: string };
  XpCardPlayed: By & { card: string; turnsFaceDown: boolean };
  XpCardTurned: By & { card: string; faceDown: boolean };
  WolfPicksGranted: Campaign['picks'];
  MedalCardsAdded: Pick<MedalCards, 'medal' | 'cards' | 'place'>;
  MedalCardsCorrected: Pick<MedalCards, 'medal' | 'cards'>;
  MedalCardsRemoved: { medal: number };
}

export const xpEvolvers: Evolvers<XpEvents> = {
  XpEarned: (state, { terrain }) => ({ ...state, tasks: [...state.tasks, { kind: 'xp-commando', terrain }] }),
  XpCardsDrawn: (state, { terrain, commando, swap, danger, drawn, untold }) => ({
    ...state,
    tasks: [{ kind: 'xp-card', terrain, commando, swap, danger, drawn, untold }, ...state.tasks.slice(1)],
  }),
  XpDrawEnded: (state, { under }) => ({ ...state, tasks: state.tasks.slice(1), xp: putAway(state, under) }),
  XpCardGained: (state, { commando, card, pick }) => ({
    ...withTrooper(state, commando, ({ cards }) => ({ cards: [...cards, { id: card, usedOn: null }] })),
    xp: takeOut(state.xp, [card]),
    picks: { ...state.picks, cards: Math.max(0, state.picks.cards - Number(pick)) },
  }),
  XpCardGivenUp: (state, { commando, card }) => ({
    ...withTrooper(state, commando, ({ cards }) => ({ cards: cards.filter(({ id }) => id !== card) })),
    xp: putAway(state, [card]),
  }),
  XpCardPlayed: (state, event) => (event.turnsFaceDown ? turned(state, event, event.terrain) : state),
  XpCardTurned: (state, event) => turned(state, event, event.faceDown ? event.terrain : null),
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

function turned(state: Campaign, { commando, card }: By & { card: string }, usedOn: number | null): Campaign {
  return withTrooper(state, commando, ({ cards }) => ({
    cards: cards.map((held) => (held.id === card ? { ...held, usedOn } : held)),
  }));
}
