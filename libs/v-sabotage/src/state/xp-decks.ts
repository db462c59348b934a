import type { Box } from '../model/box';
import type { Campaign, MedalCards } from '../model/state';
import type { BoxXpCard, XpCard } from '../model/xp-cards';

/** In drawing order: what is known to be on top, the rest in no known order, and what was put under. */
interface Deck {
  readonly top: readonly string[];
  readonly shuffled: readonly string[];
  readonly bottom: readonly string[];
}

function medalXpCards({ medalCards }: Campaign, withdrawnToo: boolean): BoxXpCard[] {
  return medalCards
    .filter(({ withdrawn }) => withdrawnToo || !withdrawn)
    .flatMap(({ medal, cards }) =>
      cards.map(({ id, name, colour }): BoxXpCard => {
        const source = medal === 1 ? 'published' : 'entered';
        return { id, name, colour, loneWolf: false, note: null, source };
      }),
    );
}

export function xpCardOf(state: Campaign, id: string): BoxXpCard | undefined {
  return (
    state.components.xpCards.find((card) => card.id === id) ?? medalXpCards(state, true).find((card) => card.id === id)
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
export function cardsIn(state: Campaign, colour: XpCard['colour']): BoxXpCard[] {
  const out = cardsOutOfDecks(state);
  return [...state.components.xpCards, ...medalXpCards(state, false)].filter(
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
  const wolves = ids.filter((id) => xpCardOf(state, id)?.loneWolf);
  return { top, bottom: [...bottom, ...ids.filter((id) => !wolves.includes(id))], aside: [...aside, ...wolves] };
}

/** A medal's cards as the box has them. One that the box has dropped stays for as long as it is drawn or held. */
export function medalCardsInBox(state: Campaign, box: Box, medal: number): MedalCards['cards'] {
  const listed = box.medals[medal - 1]?.cards.value ?? [];
  const had = state.medalCards.find((each) => each.medal === medal)?.cards ?? [];
  const lastOut = had.findLastIndex(({ id }) => cardsOutOfDecks(state).includes(id));
  return [
    ...listed.map(({ name, colour }, index) => ({ id: `medal-${medal}-${index + 1}`, name, colour })),
    ...had.slice(listed.length, lastOut + 1),
  ];
}
