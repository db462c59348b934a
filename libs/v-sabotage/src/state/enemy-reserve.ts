import { copies, without } from '@debrief/game';
import type { Campaign } from '../model/state';
import { pileOf, piles, troops, type EffectToken, type Pile, type Troop } from '../model/tokens';
import { mayHoldUnloggedDangers } from './recording';

/** Every danger and luck token whose face has been seen. */
export function revealedTokens({ tokens, step }: Campaign): EffectToken[] {
  return [...tokens.returned, ...tokens.aside, ...(step?.waiting.map(({ token }) => token) ?? [])];
}

export function leftInPile(state: Campaign, pile: Pile): number {
  return (
    piles[pile].size -
    state.tokens.unseen[pile] -
    revealedTokens(state).filter((token) => pileOf(token) === pile).length
  );
}

/** What a face-down token may turn out to be. */
export function unrevealedTokens(state: Campaign, pile: Pile): EffectToken[] {
  const all = piles[pile].kinds.flatMap((kind): EffectToken[] => copies(kind, state.components.counts[kind].value));
  return without(all, ...revealedTokens(state));
}

export function troopsInReserve({ components, terrains, tokens }: Campaign, troop: Troop): number {
  const placed = terrains.reduce((sum, { enemies }) => sum + enemies.filter((enemy) => enemy === troop).length, 0);
  return Math.max(0, components.counts[troop].value - (troop === 'blank' ? tokens.blanksDrawn : placed));
}

export function tokensInReserve({ tokens }: Campaign, pile: Pile): number {
  return tokens.unseen[pile] + tokens.returned.filter((token) => pileOf(token) === pile).length;
}

export function mayDrawFrom(state: Campaign, pile: Pile): boolean {
  return tokensInReserve(state, pile) > 0 || (pile === 'danger' && mayHoldUnloggedDangers(state));
}

export function hasEffectTokens(state: Campaign): boolean {
  return mayDrawFrom(state, 'danger') || mayDrawFrom(state, 'luck');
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
