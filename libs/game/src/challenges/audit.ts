import {
  momentsOf,
  type Challenge,
  type ConditionContext,
  type ConditionResult,
  type Score,
  type Span,
} from '../definition/challenge';
import type { Game } from '../definition/game';
import { say } from '../locales/say';
import type { Message } from '../message';
import { claimedAt } from '../rules/claims';
import type { GameTypes } from '../rules/game-types';
import { rewardsUsed, totalsOf } from '../state/challenge-state';
import type { FoldedState } from '../state/folded-state';

export type Verdict = 'proven' | 'attested' | 'refuted' | 'open';
export type Standing = 'proven' | 'possible' | 'ruled-out';
type JudgedCondition = ConditionResult & { readonly text: Message };

/** Where a challenge stands on one span, whether or not anyone claimed it. */
export interface Prospect {
  readonly challenge: string;
  readonly box: string | null;
  readonly standing: Standing;
  /** Why it is ruled out. */
  readonly reason: Message | null;
  readonly conditions: readonly JudgedCondition[];
  /** The moment that ruled it out. */
  readonly lostAt: number | null;
  /** It was still possible when play began. */
  readonly lostInPlay: boolean;
  readonly score: Score | null;
  readonly claimedAt: number | null;
  readonly intended: boolean;
}

export interface Audit {
  readonly challenge: string;
  /** Which of the challenge's boxes it is about, where there are several. */
  readonly box: string | null;
  readonly span: number;
  readonly spanName: Message;
  readonly verdict: Verdict;
  readonly claimed: boolean;
  /** The moment of its claim. */
  readonly claim: number | null;
  readonly reason: Message;
  readonly conditions: readonly JudgedCondition[];
  readonly caveats: readonly Message[];
  /** The moments that decide it, oldest first. */
  readonly evidence: readonly number[];
  /** The ranks of the rewards that the campaign had made use of by then. */
  readonly rewardsUsed: readonly number[];
}

export function verdictCounts(verdict: Verdict | null, provenOnly = false): boolean {
  return verdict === 'proven' || (verdict === 'attested' && !provenOnly);
}

export function prospectsOf<T extends GameTypes>(
  game: Game<T>,
  { state, challengeState }: FoldedState<T>,
  span: number,
): Prospect[] {
  const found = game.span(state, span);
  if (!found) return [];
  const context: ConditionContext<T> = {
    state,
    span,
    totals: (watch, of = span) => totalsOf(challengeState, of, watch),
    claimedAt: (id) => claimedAt(challengeState.claims, span, id),
  };

  return game.challenges.map((challenge) => prospectOf(challenge, context, challengeState.openedAt[span] ?? 0, found));
}

/** An audit for each challenge that is proven or claimed on a span. */
export function auditsOf<T extends GameTypes>(game: Game<T>, folded: FoldedState<T>, number: number): Audit[] {
  const span = game.span(folded.state, number);
  if (!span) return [];
  return prospectsOf(game, folded, number).flatMap((prospect) => {
    const verdict = verdictOf(prospect, span);
    if (!verdict) return [];
    const { challenge, box, conditions, claimedAt: claim } = prospect;
    const deciding = verdict === 'refuted' ? conditions.filter(({ finding }) => finding === 'fails') : conditions;
    const moments = [...deciding.flatMap((condition) => condition.moments), ...(claim === null ? [] : [claim])];
    const restsOn = [number, ...deciding.flatMap(({ spans }) => spans ?? [])];
    return {
      challenge,
      box,
      span: number,
      spanName: span.name,
      verdict,
      claimed: claim !== null,
      claim,
      reason: prospect.reason ?? say(`verdict.${verdict}`),
      conditions,
      caveats: distinct([
        ...deciding.flatMap(({ caveat }) => caveat ?? []),
        ...span.caveats,
        ...(span.imported ? [say('caveat.imported')] : []),
        ...restsOn.flatMap((each) => timeTravelCaveats(game, folded, each)),
      ]),
      evidence: [...new Set(moments)].sort((a, b) => a - b),
      rewardsUsed: game.rewards ? rewardsUsed(folded.challengeState, number) : [],
    };
  });
}

/** The spans that have audits, or can have. */
export function auditedSpans({ challengeState }: FoldedState): number[] {
  return Object.keys(challengeState.auditsChangedAt).map(Number);
}

function prospectOf<T extends GameTypes>(
  challenge: Challenge<T>,
  context: ConditionContext<T>,
  opened: number,
  span: Span,
): Prospect {
  const conditions = challenge.conditions.map((condition) => ({ text: condition.text, ...condition.judge(context) }));
  const [failed] = conditions
    .filter((condition) => condition.finding === 'fails')
    .sort((a, b) => lastMomentOf(a) - lastMomentOf(b));
  const lostAt = failed?.moments.at(-1) ?? null;
  const proven = !span.imported && conditions.every(({ finding }) => finding === 'holds');
  return {
    challenge: challenge.id,
    box: challenge.grid?.boxOf(context.state, context.span) ?? null,
    standing: failed ? 'ruled-out' : proven ? 'proven' : 'possible',
    reason: failed?.reason ?? null,
    conditions,
    lostAt,
    lostInPlay: lostAt !== null && lostAt > opened,
    score: conditions.findLast(({ score }) => score)?.score ?? null,
    claimedAt: context.claimedAt(challenge.id) ?? null,
    intended: challenge.intended(context.state),
  };
}

function distinct(messages: readonly Message[]): Message[] {
  return [...new Map(messages.map((message) => [JSON.stringify(message), message])).values()];
}

function lastMomentOf({ moments }: ConditionResult): number {
  return moments.at(-1) ?? Number.MAX_SAFE_INTEGER;
}

function verdictOf({ standing, claimedAt: claim }: Prospect, span: Span): Verdict | null {
  if (standing === 'proven' && !span.open) return 'proven';
  if (claim === null) return null;
  if (standing === 'ruled-out') return 'refuted';
  return span.open ? 'open' : 'attested';
}

function timeTravelCaveats<T extends GameTypes>(
  game: Game<T>,
  { state, challengeState }: FoldedState<T>,
  span: number,
): Message[] {
  return (['amended', 'taken-back'] as const).flatMap((kind) => {
    const moments = momentsOf(totalsOf(challengeState, span, { id: `#${kind}` }));
    const name = moments.length ? game.span(state, span)?.name : undefined;
    return name ? say(`caveat.${kind}`, { span: name, count: moments.length, moments: moments.map(String) }) : [];
  });
}
