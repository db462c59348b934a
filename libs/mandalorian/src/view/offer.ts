import { createOffer, type NameIn, type NumberPrompt, type Offer } from '@debrief/game';
import { say, type TextKey } from '../locales/say';
import type { Action } from '../rules/decide';

export type Offers = Generator<Offer<Action>, void, undefined>;

export const offer = createOffer<Action, NameIn<TextKey, 'ma.menu.'>>((menu) => say(`ma.menu.${menu}`));

type Question = NameIn<TextKey, 'ma.ask.'>;

export function numberPrompt(field: string, label: Question, least: number, most: number): NumberPrompt {
  return { field, label: say(`ma.ask.${label}`), least, most };
}

export const MOST_DAMAGE = 6;

export const howMuchDamage = numberPrompt('amount', 'damage', 1, MOST_DAMAGE);
