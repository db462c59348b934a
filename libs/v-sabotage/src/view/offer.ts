import { createOffer, type NameIn, type NumberPrompt, type Offer as AnyOffer } from '@debrief/game';
import type { en } from '../locales/en';
import { say } from '../locales/say';
import type { Action } from '../rules/decide';

export type Offer = AnyOffer<Action>;

export type Offers = Generator<Offer, void, undefined>;

export const offer = createOffer<Action, NameIn<keyof typeof en, 'vs.menu.'>>((menu) => say(`vs.menu.${menu}`));

export function numberPrompt(
  field: string,
  label: NameIn<keyof typeof en, 'vs.ask.'>,
  least: number,
  most: number,
): NumberPrompt {
  return { field, label: say(`vs.ask.${label}`), least, most };
}

export const MOST_ENEMIES = 12;
export const howManyFell = numberPrompt('kills', 'kills', 0, MOST_ENEMIES);
export const howManyOnTile = numberPrompt('enemies', 'on-tile', 0, MOST_ENEMIES);
