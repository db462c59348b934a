import type { DrawSource } from '../model/set-up';
import type { Campaign, EventCard } from '../model/state';

export function isDigital({ digital }: Campaign, source: DrawSource): boolean {
  return digital.includes(source);
}

/** vs.modes: any of Ghost's modes adds its cards. The cards' text is unknown, so each is a number in its pack. */
export function eventDeck({ setUp, components, eventDiscard }: Campaign): EventCard[] {
  const packs: EventCard['pack'][] = ['base'];
  if (setUp.modes.length) packs.push('ghost');
  if (setUp.expansion !== 'none') packs.push(setUp.expansion);
  return packs
    .flatMap((pack) =>
      Array.from({ length: components.counts[`${pack}-events`].value }, (_, at) => ({ pack, number: at + 1 })),
    )
    .filter((card) => !eventDiscard.some(({ pack, number }) => pack === card.pack && number === card.number));
}
