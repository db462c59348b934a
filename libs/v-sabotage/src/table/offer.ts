import type { Ask, Message, Offer as AnyOffer } from '@debrief/game';
import type { Action } from '../campaign/decide';
import type { en } from '../locales/en';
import { say } from '../locales/say';

type Suffix<Key, Prefix extends string> = Key extends `${Prefix}${infer Rest}` ? Rest : never;
type Menu = Suffix<keyof typeof en, 'vs.menu.'>;

export type Offer = AnyOffer<Action>;

export type Offers = Generator<Offer, void, undefined>;

/** Without a label it is alone in its menu. */
export function offer(menu: Menu, action: Action, label?: Message, ask: Ask | null = null): Offer {
  const menuLabel = say(`vs.menu.${menu}`);
  return { menu, menuLabel, label: label ?? menuLabel, action, ask };
}

export function asking(field: string, label: Suffix<keyof typeof en, 'vs.ask.'>, least: number, most: number): Ask {
  return { field, label: say(`vs.ask.${label}`), least, most };
}

export const MOST_ENEMIES = 12;
export const howManyFell = asking('kills', 'kills', 0, MOST_ENEMIES);
