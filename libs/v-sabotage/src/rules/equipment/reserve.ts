import { isOneOf, refuse, violation } from '@debrief/game';
import { say } from '../../locales/say';
import type { Commando } from '../../model/commandos';
import type { ItemPlace } from '../../model/events';
import { itemName, itemNeeds, tokenItems, type Item } from '../../model/items';
import type { Campaign } from '../../model/state';
import { inReserve, isInPlay, mayBeInReserve } from '../../state/equipment';
import { needsExpansion } from '../requirements';
import type { Play, Rule } from '../rule';

/** Ruling: starting equipment handed out midway comes from the reserve, else from the discard, else not at all. */
export function* handOut(game: Play, terrain: number, commando: Commando, items: readonly Item[]): Rule {
  for (const item of items) {
    const discarded = game.state.equipment.discard.some((token) => token === item);
    const from = mayBeInReserve(game.state, item) ? 'reserve' : discarded ? 'discard' : null;
    if (from) yield { type: 'ItemGained', terrain, commando, item, from, pick: false };
  }
}

/** Where an item that turns up must have been. Only a count that the squad entered can say that none is left. */
export function* requireItemSource(state: Campaign, item: Item, terrain: number): Rule<ItemPlace> {
  if (state.terrains[terrain - 1]?.loose.includes(item)) return 'tile';
  if (!isOneOf(tokenItems, item) || inReserve(state, item)) return 'reserve';
  if (state.equipment.discard.includes(item)) return 'discard';
  const needs = itemNeeds[item];
  if (needs && !isInPlay(state, item)) {
    yield needsExpansion(needs);
  } else if (state.components.counts[item].source !== 'assumed') {
    yield* refuse(violation('vs.loot', say('vs.refusal.none-left', { name: itemName(item) })));
  }
  return 'reserve';
}
