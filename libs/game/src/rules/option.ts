import type { Message } from '../message';
import type { Refusal, Refused } from './decision';
import type { GameEvent } from './game-types';
import type { Offer } from './offer';
import { isOverridable, refusalOf, type Steps } from './steps';

/** The one thing to do now, and how. */
export interface Guide {
  readonly title: Message;
  readonly lines: readonly Message[];
}

/** Something that can be done now, ready to be sent. A screen draws these, and needs no rule to do so. */
export interface ActionOption<Action = object> extends Offer<Action> {
  /** Whose option it is; null if any player may take it. */
  readonly actor: string | null;
  /** It answers what the game is waiting for. */
  readonly prompted: boolean;
  /** Set when it takes an override. */
  readonly refusal: Refusal | null;
}

/** Puts every offer to the rule that would decide it. One that only an override would pass stays, with its refusal. */
export function judgeOffers<Action>(
  offers: Iterable<Offer<Action>>,
  ruleFor: (action: Action) => Steps<GameEvent>,
  actor: string | null,
  prompted: boolean,
): ActionOption<Action>[] {
  const options: ActionOption<Action>[] = [];
  for (const { menu, menuLabel, label, action, ask, secret, serves } of offers) {
    const refusal = refusalOf(ruleFor(action));
    if (!refusal || isOverridable(refusal))
      options.push({ menu, menuLabel, label, action, ask, secret, serves, actor, prompted, refusal });
  }
  return options;
}

/** A choice at set-up. */
export interface ChoiceOption<Id> {
  readonly id: Id;
  readonly name: Message | string;
  /** Why adding it to the draft would be illegal. */
  readonly refusal: Refusal | null;
}

export function choiceOption<Id>(
  id: Id,
  name: Message | string,
  raised: readonly Refused[],
  override: boolean,
): ChoiceOption<Id> {
  const refusals = raised.map(({ refusal }) => refusal);
  return {
    id,
    name,
    refusal: refusals.find((refusal) => !isOverridable(refusal)) ?? (override ? null : refusals[0]) ?? null,
  };
}
