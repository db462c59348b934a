import type { Game, GameTypes } from '../game';
import { say } from '../locales/say';
import type { Message } from '../message';
import type { FoldedState } from '../folded-state';
import { momentsOf } from './challenge';
import { markOf, noteSighting, type ChallengeState } from './tally';

/** What time travel did to a span. It is stored with a moment, and becomes a caveat of the span's audits. */
export type TimeTravelRemark = { readonly span: number } & (
  | { readonly kind: 'amended' }
  /** The moment `revealed` showed something, and was then taken back. */
  | { readonly kind: 'taken-back'; readonly revealed: number }
);

const kinds = ['amended', 'taken-back'] as const;

export function tallyRemark<T extends GameTypes>(
  game: Game<T>,
  { state, challengeState }: FoldedState<T>,
  remark: TimeTravelRemark,
  moment: number,
): ChallengeState {
  const noted = noteSighting(game, challengeState, state, remark.span, { id: `#${remark.kind}`, key: 'at' }, moment);
  return remark.kind === 'taken-back'
    ? { ...noted, revealed: Math.max(challengeState.revealed, remark.revealed) }
    : noted;
}

export function remarksOn<T extends GameTypes>(
  game: Game<T>,
  { state, challengeState }: FoldedState<T>,
  span: number,
): Message[] {
  return kinds.flatMap((kind) => {
    const moments = momentsOf(markOf(challengeState, span, { id: `#${kind}` }));
    const name = moments.length ? game.span(state, span)?.name : undefined;
    return name ? say(`caveat.${kind}`, { span: name, count: moments.length, moments: moments.map(String) }) : [];
  });
}
