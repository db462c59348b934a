import { isOwn, ownIds, ownName, type Message } from '@debrief/game';
import { say } from '../locales/say';

export const baseCharacters = [
  'mandalorian',
  'ig-11',
  'paz-vizsla',
  'migs-mayfeld',
  'xian',
  'burg',
  'cara-dune',
  'greef-karga',
] as const;
/** Clan of Two has more, whose names we do not know. A squad adds those as its own. */
export const clanCharacters = ['ahsoka-tano'] as const;
export const characters = [...baseCharacters, ...clanCharacters, ...ownIds('character')];
export type Character = (typeof characters)[number];

export function characterName(character: Character): Message {
  return isOwn(character) ? ownName(character) : say(`ma.character.${character}`);
}
