import { createOffer, type NameIn, type NumberPrompt, type Offer } from '@debrief/game';
import type { en } from '../locales/en';
import { say } from '../locales/say';
import type { Action } from '../model/actions';

export type Offers = Generator<Offer<Action>, void, undefined>;

export const offer = createOffer<Action, NameIn<keyof typeof en, 'ma.menu.'>>((menu) => say(`ma.menu.${menu}`));

export function numberPrompt(
  field: string,
  label: NameIn<keyof typeof en, 'ma.ask.'>,
  least: number,
  most: number,
): NumberPrompt {
  return { field, label: say(`ma.ask.${label}`), least, most };
}

export const MOST_DAMAGE = 6;

export const howMuchDamage = numberPrompt('amount', 'damage', 1, MOST_DAMAGE);
