import { copies, isOneOf, objection, refuse, violation } from '@debrief/game';
import { countGroups } from '../box/components';
import type { Campaign } from '../campaign/campaign';
import type { Play, Rule } from '../campaign/play';
import type { Commando } from '../commandos/commandos';
import { say } from '../locales/say';
import type { Place } from './events';
import { itemName, itemNeeds, tokenItems, type Item, type Loot } from './items';

export function isInPlay({ setUp }: Campaign, item: Item | Loot): boolean {
  const needs = itemNeeds[item];
  return needs === undefined || needs === setUp.expansion;
}

/** vs.luck.panic: each Flee token has taken the place of a Spotted one. */
function owned(state: Campaign, token: Loot): number {
  const { fleeTokens } = state.equipment;
  if (token === 'flee') return fleeTokens;
  return isInPlay(state, token) ? state.components.counts[token].value - (token === 'spotted' ? fleeTokens : 0) : 0;
}

export function inReserve(state: Campaign, token: Loot): number {
  const among = (list: readonly string[]): number => list.reduce((sum, each) => sum + Number(each === token), 0);
  let out = among(state.equipment.discard);
  for (const { items, uniform } of state.team) out += among(items) + Number(uniform && token === 'uniform');
  for (const { loose, armedTnt } of state.terrains) out += among(loose) + (token === 'tnt' ? armedTnt : 0);
  return Math.max(0, owned(state, token) - out);
}

export function equipmentReserve(state: Campaign): Loot[] {
  return [...countGroups.equipment, 'flee' as const].flatMap((token) => copies(token, inReserve(state, token)));
}

/** Whether the reserve may hold one more. An assumed count never says that it does not. */
export function mayBeInReserve(state: Campaign, item: Item, taken = 0): boolean {
  if (!isOneOf(tokenItems, item) || state.components.counts[item].source === 'assumed') return true;
  return inReserve(state, item) > taken;
}

/** Ruling: starting equipment handed out midway comes from the reserve, else from the discard, else not at all. */
export function* handOut(game: Play, terrain: number, commando: Commando, items: readonly Item[]): Rule {
  for (const item of items) {
    const discarded = game.state.equipment.discard.some((token) => token === item);
    const from = mayBeInReserve(game.state, item) ? 'reserve' : discarded ? 'discard' : null;
    if (from) yield { type: 'ItemGained', terrain, commando, item, from, pick: false };
  }
}

/** Where an item that turns up must have been. Only a count that the squad entered can say that none is left. */
export function* sourceOf(state: Campaign, item: Item, terrain: number): Rule<Place> {
  if (state.terrains[terrain - 1]?.loose.includes(item)) return 'tile';
  if (!isOneOf(tokenItems, item) || inReserve(state, item)) return 'reserve';
  if (state.equipment.discard.includes(item)) return 'discard';
  const needs = itemNeeds[item];
  if (needs && !isInPlay(state, item)) {
    yield objection('vs.campaign.expansion-setup', say('vs.refusal.not-in-play', { box: say(`vs.box.${needs}`) }));
  } else if (state.components.counts[item].source !== 'assumed') {
    yield* refuse(violation('vs.loot', say('vs.refusal.none-left', { name: itemName(item) })));
  }
  return 'reserve';
}
