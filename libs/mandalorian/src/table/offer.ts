import { createOffer, type NumberPrompt, type NameIn, type Offer } from '@debrief/game';
import type { Action } from '../campaign/decide';
import type { en } from '../locales/en';
import { say } from '../locales/say';

export type Offers = Generator<Offer<Action>, void, undefined>;

export const offer = createOffer<Action, NameIn<keyof typeof en, 'ma.menu.'>>((menu) => say(`ma.menu.${menu}`));

export function asking(
  field: string,
  label: NameIn<keyof typeof en, 'ma.ask.'>,
  least: number,
  most: number,
): NumberPrompt {
  return { field, label: say(`ma.ask.${label}`), least, most };
}

export const MOST_DAMAGE = 6;

export const howMuchDamage = asking('amount', 'damage', 1, MOST_DAMAGE);
