import type { Message } from '../message';
import type { DecisionContext, Viewer } from './context';
import type { Decision, Refusal, Refused } from './decision';
import { placeholderRandom } from './draws';
import type { GameEvent } from './game-types';

/**
 * A running rule. It yields its refusals, and then its events. Every refusal comes before the first event. That lets options
 * be judged without playing them, and keeps a refusal from giving a draw away.
 */
export type Steps<Event, Result = void> = Generator<Event | Refused, Result, undefined>;

/** What a rule is given: the state, who acts, the squad's box, the draws, and the challenges that can be claimed. */
export interface RuleContext<State = object, Box extends object = object> extends DecisionContext {
  /** It follows the events that the rule yields, so that the rule can read what it has just done. */
  state: State;
  readonly box: Box;
  readonly challenges: readonly { readonly id: string; readonly title: Message }[];
}

/** For a rule that is only tried, to see whether it would refuse. It draws nothing real, and knows no claim. */
export function trialContext<State, Box extends object>(
  state: State,
  box: Box,
  viewer?: Viewer,
): RuleContext<State, Box> {
  const { member = '', removed, aliases } = viewer ?? {};
  return { state, box, member, removed, aliases, progress: {}, claims: {}, challenges: [], random: placeholderRandom };
}

/** Ends a rule that cannot go on, override or not. */
export function* refuse(refused: Refused): Steps<never, never> {
  yield refused;
  throw new Error('A rule went on after its refusal.');
}

/** Plays a rule, then whatever is `implied` by the state that it leaves, until nothing is. */
export function runRule<State, Event extends GameEvent>(
  playing: { state: State },
  evolve: (state: State, event: Event) => State,
  asked: Steps<Event>,
  implied: () => Iterable<Event | Refused> | undefined,
): Decision<Event> {
  const events: Event[] = [];
  for (let steps: Iterable<Event | Refused> | undefined = asked; steps; steps = implied()) {
    for (const step of steps) {
      if ('refusal' in step) return step;
      events.push(step);
      playing.state = evolve(playing.state, step);
    }
  }
  return { events };
}

/** Why a rule would refuse, without playing it. A refusal that cannot be overridden is preferred. */
export function refusalOf<Event extends GameEvent>(steps: Steps<Event, unknown>): Refusal | null {
  let first: Refusal | null = null;
  for (const step of steps) {
    if (!('refusal' in step)) break;
    if (!isOverridable(step.refusal)) return step.refusal;
    first ??= step.refusal;
  }
  return first;
}

/** Skips the refusals that can be overridden, and returns their rule ids. */
export function* overriding<Event extends GameEvent>(steps: Iterable<Event | Refused>): Steps<Event, string[]> {
  const passed = new Set<string>();
  for (const step of steps) {
    if ('refusal' in step && 'rule' in step.refusal && step.refusal.overridable) passed.add(step.refusal.rule);
    else yield step;
  }
  return [...passed];
}

/** For a set-up, which carries its own override. */
export function* overridingIf(override: boolean, conflicts: readonly Refused[]): Steps<never, string[]> {
  if (override) return yield* overriding<never>(conflicts);
  yield* conflicts;
  return [];
}

export function isOverridable(refusal: Refusal): boolean {
  return 'overridable' in refusal && refusal.overridable;
}
