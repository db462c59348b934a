import type { Ask, Message, Offer as AnyOffer } from '@debrief/game';
import type { Action } from '../campaign/decide';
import type { en } from '../locales/en';
import { say } from '../locales/say';

type Suffix<Key, Prefix extends string> = Key extends `${Prefix}${infer Rest}` ? Rest : never;

export type Offer = AnyOffer<Action>;
export type Offers = Generator<Offer, void, undefined>;

/** Without a label it is alone in its menu. */
export function offer(
  menu: Suffix<keyof typeof en, 'ma.menu.'>,
  action: Action,
  label?: Message,
  ask: Ask | null = null,
): Offer {
  const menuLabel = say(`ma.menu.${menu}`);
  return { menu, menuLabel, label: label ?? menuLabel, action, ask };
}

export function asking(field: string, label: Suffix<keyof typeof en, 'ma.ask.'>, least: number, most: number): Ask {
  return { field, label: say(`ma.ask.${label}`), least, most };
}

export const MOST_DAMAGE = 6;
