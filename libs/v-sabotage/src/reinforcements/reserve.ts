import { copies, without } from '@debrief/game';
import type { Campaign } from '../campaign/campaign';
import type { Rule } from '../campaign/play';
import { pileOf, piles, troops, type EffectToken, type Pile, type Troop } from './tokens';

/** Every danger and luck token whose face has been seen. */
export function revealed({ tokens, step }: Campaign): EffectToken[] {
  return [...tokens.returned, ...tokens.aside, ...(step?.waiting.map(({ token }) => token) ?? [])];
}

export function leftInPile(state: Campaign, pile: Pile): number {
  return (
    piles[pile].size - state.tokens.unseen[pile] - revealed(state).filter((token) => pileOf(token) === pile).length
  );
}

/** They go in face down. Nothing decides which they are until one is drawn, so there is no secret to keep. */
export function* addTokens(state: Campaign, pile: Pile, wanted: number): Rule {
  const count = Math.min(wanted, leftInPile(state, pile));
  if (count) yield { type: 'TokensAdded', pile, count };
}

/** What a face-down token may turn out to be. */
export function unrevealed(state: Campaign, pile: Pile): EffectToken[] {
  const all = piles[pile].kinds.flatMap((kind): EffectToken[] => copies(kind, state.components.counts[kind].value));
  return without(all, ...revealed(state));
}

export function troopsInReserve({ components, terrains, tokens }: Campaign, troop: Troop): number {
  const placed = terrains.reduce((sum, { enemies }) => sum + enemies.filter((enemy) => enemy === troop).length, 0);
  return Math.max(0, components.counts[troop].value - (troop === 'blank' ? tokens.blanksDrawn : placed));
}

export function tokensInReserve({ tokens }: Campaign, pile: Pile): number {
  return tokens.unseen[pile] + tokens.returned.filter((token) => pileOf(token) === pile).length;
}

/** The whole enemy reserve. A pile's name stands for one of its face-down tokens. */
export function enemyReserve(state: Campaign): (Troop | EffectToken | Pile)[] {
  const { unseen, returned } = state.tokens;
  return [
    ...troops.flatMap((troop) => copies(troop, troopsInReserve(state, troop))),
    ...returned,
    ...copies('danger' as const, unseen.danger),
    ...copies('luck' as const, unseen.luck),
  ];
}
