import { createOffer, type Message, type NameIn, type NumberPrompt, type Offer as AnyOffer } from '@debrief/game';
import { say, type TextKey } from '../locales/say';
import type { Campaign } from '../model/state';
import type { Action } from '../rules/decide';
import { shortTerrainName, terrainsInPlay } from '../state/terrains';

export type Offer = AnyOffer<Action>;

export type Offers = Generator<Offer, void, undefined>;

export const offer = createOffer<Action, NameIn<TextKey, 'vs.menu.'>>((menu) => say(`vs.menu.${menu}`));

type Question = NameIn<TextKey, 'vs.ask.'>;

export function numberPrompt(field: string, label: Question, least: number, most: number): NumberPrompt {
  return { field, label: say(`vs.ask.${label}`), least, most };
}

export const MOST_ENEMIES = 12;
export const howManyFell = numberPrompt('kills', 'kills', 0, MOST_ENEMIES);
export const howManyOnTile = numberPrompt('enemies', 'on-tile', 0, MOST_ENEMIES);

/** Adds the terrain's name when two are in play. */
export function labelOnTerrain(state: Campaign, terrain: number, what: Message): Message {
  if (terrainsInPlay(state).length < 2) return what;
  return say('vs.option.on-terrain', { what, terrain: shortTerrainName(state, terrain) });
}
