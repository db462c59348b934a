import { WHOLE_CAMPAIGN } from '../definition/challenge';
import type { Game } from '../definition/game';
import type { GameEvent, GameTypes } from '../rules/game-types';
import {
  initialChallengeState,
  trackEvent,
  trackRemark,
  type ChallengeState,
  type TimeTravelRemark,
} from './challenge-state';

/** A campaign at one moment: the fold of the line up to it. A snapshot is this, as JSON. */
export interface FoldedState<T extends GameTypes = GameTypes> {
  readonly state: T['state'];
  readonly challengeState: ChallengeState;
}

/** The parts of a moment that the fold reads. */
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
  return { state: game.initial, challengeState: initialChallengeState };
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
    challengeState = trackEvent(game, challengeState, event, state, moment);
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
  const { state, challengeState: afterEvents } = foldEvents(game, before, events, number);
  const reveals = origin > afterEvents.revealed && events.some((event) => game.history.reveals(event));
  let challengeState = reveals ? { ...afterEvents, revealed: origin } : afterEvents;
  const { series } = game.history;
  if (series && origin !== number && challengeState.openedAt !== before.challengeState.openedAt)
    challengeState = { ...challengeState, origins: { ...challengeState.origins, [series.latest(state)]: origin } };
  for (const remark of remarks) challengeState = trackRemark(game, challengeState, state, remark, number);
  return { state, challengeState: reshuffles ? { ...challengeState, reshuffles } : challengeState };
}

/** The spans that a moment was played on. A span that the moment only sets up is given if there is no other. */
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

/** Remarks for a new moment, if the campaign's newest reveal (the moment `revealed`) was undone and this line has not said so. */
export function takenBackRemarks<T extends GameTypes>(
  game: Game<T>,
  before: FoldedState<T>,
  events: readonly T['event'][],
  revealed: number,
): TimeTravelRemark[] {
  if (before.challengeState.revealed >= revealed) return [];
  return spansOf(game, before, events).map((span) => ({ kind: 'taken-back', span, revealed }));
}
