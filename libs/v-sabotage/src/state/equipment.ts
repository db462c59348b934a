import { copies, isOneOf } from '@debrief/game';
import { countGroups } from '../model/components';
import { itemNeeds, tokenItems, type Item, type Loot } from '../model/items';
import type { Campaign } from '../model/state';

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
