import type { Message } from '@debrief/game';
import { say } from '../locales/say';

export const characters = [
  'mandalorian',
  'ig-11',
  'paz-vizsla',
  'migs-mayfeld',
  'xian',
  'burg',
  'cara-dune',
  'greef-karga',
] as const;
export type Character = (typeof characters)[number];

export function characterName(character: Character): Message {
  return say(`ma.character.${character}`);
}
