import { deepEqual } from '../deep-equal';
import type { Challenge, Score } from '../definition/challenge';
import type { Game } from '../definition/game';
import type { Message } from '../message';
import type { GameTypes } from '../rules/game-types';
import { totalsOf } from '../state/challenge-state';
import type { FoldedState } from '../state/folded-state';
import { prospectsOf, type Prospect } from './audit';

/** How near one span came to a challenge. */
export interface Attempt {
  readonly challenge: string;
  readonly box: string | null;
  readonly span: number;
  readonly spanName: Message;
  /** Null for a challenge that counts nothing. Its attempt then met every condition but one. */
  readonly score: Score | null;
  /** The conditions that held, of all. */
  readonly conditions: Score;
  /** From 0 to 1. */
  readonly closeness: number;
  /** What stood in the way, apart from the score. */
  readonly reason: Message | null;
  /** Where the count was made, or the one condition was lost. */
  readonly moment: number;
}

/** Conditions are no steps of equal length, so a miss by one of them ranks just behind a count that got halfway. */
const ONE_CONDITION_SHORT = 0.49;

/** The nearest first. An imported play has none, since it proves nothing. */
export function attemptsOf<T extends GameTypes>(game: Game<T>, folded: FoldedState<T>, number: number): Attempt[] {
  const span = game.span(folded.state, number);
  if (!span || span.imported) return [];
  const openedAt = folded.challengeState.openedAt[number] ?? 1;
  return prospectsOf(game, folded, number)
    .flatMap((prospect, index): Attempt | [] => {
      const { challenge, box, score, conditions, lostAt } = prospect;
      if (score ? score.count === 0 : span.open || !isOneConditionShort(prospect, game.challenges[index])) return [];
      const counted = conditions.findLast((condition) => condition.score);
      const [reason = null] = conditions.flatMap((each) =>
        each.finding === 'fails' && each !== counted ? each.reason : [],
      );
      return {
        challenge,
        box,
        span: number,
        spanName: span.name,
        score,
        conditions: { count: conditions.filter(({ finding }) => finding === 'holds').length, goal: conditions.length },
        closeness: score ? Math.min(1, score.count / score.goal) : ONE_CONDITION_SHORT,
        reason: score && score.count < score.goal ? null : reason,
        moment: (counted ? counted.moments[0] : lostAt) ?? openedAt,
      };
    })
    .sort(byCloseness);
}

export function byCloseness(one: Attempt, other: Attempt): number {
  return other.closeness - one.closeness || other.conditions.count - one.conditions.count;
}

export function isNear({ closeness }: Attempt): boolean {
  return closeness >= ONE_CONDITION_SHORT;
}

function isOneConditionShort<T extends GameTypes>(
  { conditions }: Prospect,
  challenge: Challenge<T> | undefined,
): boolean {
  const failed = conditions.findIndex(({ finding }) => finding === 'fails');
  const restHold = conditions.every(({ finding }, index) => index === failed || finding === 'holds');
  return restHold && !!challenge?.conditions[failed]?.missable;
}

const scoredWatches = new WeakMap<Game, { readonly id: string }[]>();

/** The spans in which a count differs between two states of one campaign. */
export function spansToRescore(game: Game, before: FoldedState, after: FoldedState): number[] {
  const watches =
    scoredWatches.get(game) ??
    game.challenges
      .flatMap(({ conditions }) => conditions.flatMap((condition) => condition.watches))
      .filter(({ scored }) => scored);
  scoredWatches.set(game, watches);
  const [was, now] = [before.challengeState, after.challengeState];
  if (!watches.length || was.totals === now.totals) return [];
  return Object.keys({ ...was.totals, ...now.totals })
    .map(Number)
    .filter((span) => was.totals[span] !== now.totals[span])
    .filter((span) => watches.some((watch) => !deepEqual(totalsOf(was, span, watch), totalsOf(now, span, watch))));
}
