import type { XpCard } from '../box/box';
import type { CardSheet } from '../box/components';
import type { Campaign } from '../campaign/campaign';

export const colours = ['yellow', 'blue'] as const;

/** In drawing order: what is known to be on top, the rest in no known order, and what was put under. */
interface Deck {
  readonly top: readonly string[];
  readonly shuffled: readonly string[];
  readonly bottom: readonly string[];
}

function medalSheets({ medalCards }: Campaign, withdrawnToo: boolean): CardSheet[] {
  return medalCards
    .filter(({ withdrawn }) => withdrawnToo || !withdrawn)
    .flatMap(({ medal, cards }) =>
      cards.map(({ id, name, colour }): CardSheet => {
        const source = medal === 1 ? 'published' : 'entered';
        return { id, name, colour, loneWolf: false, note: null, source };
      }),
    );
}

export function cardOf(state: Campaign, id: string): CardSheet | undefined {
  return (
    state.components.xpCards.find((card) => card.id === id) ?? medalSheets(state, true).find((card) => card.id === id)
  );
}

export function heldCards({ team }: Campaign): string[] {
  return team.flatMap(({ cards }) => cards.map(({ id }) => id));
}

/** Those being drawn, then those held. */
export function cardsOutOfDecks(state: Campaign): string[] {
  return [...state.tasks.flatMap((task) => (task.kind === 'xp-card' ? task.drawn : [])), ...heldCards(state)];
}

/**
 * A deck's cards in the box's order, which tells nothing of the deck's. vs.xp.start: Lone Wolf cards are never in one,
 * and medal cards only once they are unlocked.
 */
export function cardsIn(state: Campaign, colour: XpCard['colour']): CardSheet[] {
  const out = cardsOutOfDecks(state);
  return [...state.components.xpCards, ...medalSheets(state, false)].filter(
    (card) => card.colour === colour && !card.loneWolf && !out.includes(card.id),
  );
}

export function deckOf(state: Campaign, colour: XpCard['colour']): Deck {
  const cards = cardsIn(state, colour).map(({ id }) => id);
  const { top, bottom } = state.xp;
  return {
    top: top.filter((id) => cards.includes(id)),
    shuffled: cards.filter((id) => !top.includes(id) && !bottom.includes(id)),
    bottom: bottom.filter((id) => cards.includes(id)),
  };
}

export function takeOut({ top, bottom, aside }: Campaign['xp'], ids: readonly string[]): Campaign['xp'] {
  const others = (list: readonly string[]): string[] => list.filter((id) => !ids.includes(id));
  return { top: others(top), bottom: others(bottom), aside: others(aside) };
}

/** Each goes under its deck. Ruling: a Lone Wolf card is set aside. */
export function putAway(state: Campaign, ids: readonly string[]): Campaign['xp'] {
  const { top, bottom, aside } = takeOut(state.xp, ids);
  const wolves = ids.filter((id) => cardOf(state, id)?.loneWolf);
  return { top, bottom: [...bottom, ...ids.filter((id) => !wolves.includes(id))], aside: [...aside, ...wolves] };
}
