import { progressAfter } from '../challenges/progress';
import type { Game } from '../definition/game';
import type { DecisionContext } from '../rules/context';
import type { Refused } from '../rules/decision';
import type { GameTypes } from '../rules/game-types';
import { foldEvents, type FoldedState } from '../state/folded-state';

export interface AcceptedAction<T extends GameTypes = GameTypes> {
  readonly events: readonly T['event'][];
  readonly folded: FoldedState<T>;
}

/** Decides an action, and adds what the squad earns by it, so that a win and its reward are one moment. */
export function play<T extends GameTypes>(
  game: Game<T>,
  before: FoldedState<T>,
  action: T['action'],
  context: Omit<DecisionContext<T>, 'claims'>,
  moment: number,
): AcceptedAction<T> | Refused {
  const decision = game.decide(before.state, action, { claims: before.challengeState.claims, ...context });
  if ('refusal' in decision) return decision;
  const after = foldEvents(game, before, decision.events, moment);
  const progress = context.rewards ? context.progress : progressAfter(game, before, after, context);
  const awarded = game.award(after.state, progress === context.progress ? context : { ...context, progress });
  return { events: [...decision.events, ...awarded], folded: foldEvents(game, after, awarded, moment) };
}
