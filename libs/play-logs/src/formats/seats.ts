import { say } from '../locales/say';
import type { RawPlay } from '../raw-play';

interface Seat {
  readonly name: string;
  readonly role: string;
  readonly won: boolean;
}

/** Both apps mark winners seat by seat. Their default is no winner, and a traitor wins when the others lose. */
export function fromSeats(seats: readonly Seat[]): Pick<RawPlay, 'names' | 'players' | 'roles' | 'result'> {
  const winners = seats.filter(({ won }) => won).length;
  const doubt = say(!seats.length ? 'log.doubt.no-result' : winners ? 'log.doubt.mixed' : 'log.doubt.no-winner');
  return {
    names: seats.map(({ name }) => name),
    players: seats.length || null,
    roles: seats.flatMap(({ role }) => partsOf(role)),
    result: winners && winners === seats.length ? 'won' : doubt,
  };
}

/** A plain slash may be part of a name. */
export function partsOf(text: string): string[] {
  return text.split('／').flatMap((part) => part.trim() || []);
}
