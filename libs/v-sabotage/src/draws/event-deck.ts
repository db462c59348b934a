import type { Message } from '@debrief/game';
import type { Campaign, EventCard } from '../campaign/campaign';
import type { Play, Rule } from '../campaign/play';
import { say } from '../locales/say';
import { draw, isDigital } from './draw';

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

export function* drawEventCard(game: Play, terrain: number, forDirection: boolean): Rule {
  let card: EventCard | undefined;
  if (isDigital(game.state, 'events')) {
    if (!eventDeck(game.state).length) yield { type: 'EventDeckShuffled' };
    card = yield* draw(game, 'events', eventDeck(game.state));
  }
  yield { type: 'EventCardDrawn', terrain, card: card ?? null, forDirection };
}

export function eventCardName(card: EventCard | null): Message {
  return card
    ? say('vs.name.event-card', { pack: say(`vs.box.${card.pack}`), number: card.number })
    : say('vs.name.an-event-card');
}
