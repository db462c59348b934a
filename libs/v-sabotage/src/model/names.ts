import type { Message } from '@debrief/game';
import { say } from '../locales/say';
import type { EventCard } from './state';

const medalIds = [
  'kings-recommendation',
  'distinguished-service-medal',
  'military-cross',
  'order-of-the-british-empire',
  'knight-commander-of-the-bath',
  'victoria-cross',
] as const;

export function medalName(rank: number): Message {
  return say(`vs.medal.${medalIds[rank - 1] ?? 'victoria-cross'}`);
}

export function eventCardName(card: EventCard | null): Message {
  return card
    ? say('vs.name.event-card', { pack: say(`vs.box.${card.pack}`), number: card.number })
    : say('vs.name.an-event-card');
}
