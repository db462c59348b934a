import { auditsOf, type Audit } from './challenges/audit';
import { WHOLE_CAMPAIGN } from './challenges/challenge';
import { replaceAudits, type Progress } from './challenges/progress';
import { tallyRemark, type TimeTravelRemark } from './challenges/remarks';
import { emptyTally, tallyEvent, spansToReaudit, type ChallengeState } from './challenges/tally';
import type { Refused } from './decision';
import type { DecisionContext, SquadContext, Game, GameEvent, GameTypes } from './game';

/** A campaign at one moment: the fold of the line up to it. A snapshot is this, as JSON. */
export interface FoldedState<T extends GameTypes = GameTypes> {
  readonly state: T['state'];
  readonly challengeState: ChallengeState;
}

export interface AcceptedAction<T extends GameTypes = GameTypes> {
  readonly events: readonly T['event'][];
  readonly folded: FoldedState<T>;
}

/** All of a moment that a table is folded from. */
export interface MomentEvents<Event extends GameEvent = GameEvent> {
  readonly number: number;
  readonly events: readonly Event[];
  readonly remarks?: readonly TimeTravelRemark[];
  /** For a moment that an amendment decided again with the same draws: its number when it was first played. */
  readonly origin?: number;
  /** For the moment that closes an amendment: see `reshuffled`. */
  readonly reshuffles?: number;
}

export function initialFoldedState<T extends GameTypes>(game: Game<T>): FoldedState<T> {
  return { state: game.initial, challengeState: emptyTally };
}

export function foldEvents<T extends GameTypes>(
  game: Game<T>,
  folded: FoldedState<T>,
  events: readonly T['event'][],
  moment: number,
): FoldedState<T> {
  let { state, challengeState } = folded;
  for (const event of events) {
    state = game.evolve(state, event);
    challengeState = tallyEvent(game, challengeState, event, state, moment);
  }
  return { state, challengeState };
}

/** One step of the fold of a line. */
export function foldMoment<T extends GameTypes>(
  game: Game<T>,
  before: FoldedState<T>,
  moment: MomentEvents<T['event']>,
): FoldedState<T> {
  const { number, events, remarks = [], origin = number, reshuffles } = moment;
  const { state, challengeState: advanced } = foldEvents(game, before, events, number);
  const reveals = origin > advanced.revealed && events.some((event) => game.history.reveals(event));
  let challengeState = reveals ? { ...advanced, revealed: origin } : advanced;
  const { series } = game.history;
  if (series && origin !== number && challengeState.openedAt !== before.challengeState.openedAt)
    challengeState = { ...challengeState, origins: { ...challengeState.origins, [series.latest(state)]: origin } };
  for (const remark of remarks) challengeState = tallyRemark(game, { state, challengeState }, remark, number);
  return { state, challengeState: reshuffles ? { ...challengeState, reshuffles } : challengeState };
}

/** The spans that a moment was played on. One that it only lays out counts where there is no other. */
export function spansOf<T extends GameTypes>(
  game: Game<T>,
  { state, challengeState }: FoldedState<T>,
  events: readonly T['event'][],
): number[] {
  const named = events
    .map((event) => game.spanOf(event))
    .filter((span, index, all) => span !== WHOLE_CAMPAIGN && all.indexOf(span) === index);
  const begun = named.filter((span) => challengeState.openedAt[span] !== undefined);
  if (begun.length) return begun;
  const { series } = game.history;
  const candidates = series ? [series.latest(state)] : Object.keys(challengeState.openedAt).map(Number);
  const open = candidates.filter((span) => game.span(state, span)?.open);
  return open.length ? open : named;
}

/** The remarks of a moment played after the campaign's newest reveal was taken back, unless its line has them. */
export function takenBackRemarks<T extends GameTypes>(
  game: Game<T>,
  before: FoldedState<T>,
  events: readonly T['event'][],
  revealed: number,
): TimeTravelRemark[] {
  if (before.challengeState.revealed >= revealed) return [];
  return spansOf(game, before, events).map((span) => ({ kind: 'taken-back', span, revealed }));
}

/** The squad's progress once a campaign that counts has gone from one table to another. */
export function progressAfter<T extends GameTypes>(
  game: Game<T>,
  before: FoldedState<T>,
  after: FoldedState<T>,
  { progress, provenOnly }: Pick<SquadContext, 'progress' | 'provenOnly'>,
): Progress {
  const spans = spansToReaudit(before.challengeState, after.challengeState);
  const audits = (folded: FoldedState<T>): Audit[] => spans.flatMap((span) => auditsOf(game, folded, span));
  return spans.length ? replaceAudits(progress, audits(before), audits(after), provenOnly) : progress;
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
