import { fails, holds, holdsIf, momentsOf, unknown, WHOLE_CAMPAIGN, type Message } from '@debrief/game';
import { say } from '../../locales/say';
import type { Expansion } from '../../model/expansions';
import type { Mode, Modifier, SetUp } from '../../model/set-up';
import { condition, type Condition } from './condition';
import { watches } from './watches';

/** A play log need not name every option, so there only one that it names is known. */
function setUpWith(text: Message, otherwise: Message, test: (setUp: SetUp) => boolean): Condition {
  return condition(text, ({ setUp, setUpAt }) =>
    setUp.fromLog && !test(setUp) ? unknown() : holdsIf(test(setUp), otherwise, setUpAt),
  );
}

export function expansionInPlay(any: readonly Expansion[], box: Message): Condition {
  return setUpWith(say('vs.condition.box', { box }), say('vs.reason.box', { box }), ({ expansion }) =>
    any.some((one) => one === expansion),
  );
}

export function inMode(mode: Mode): Condition {
  const params = { mode: say(`vs.mode.${mode}`) };
  return setUpWith(say('vs.condition.mode', params), say('vs.reason.mode', params), ({ modes }) =>
    modes.includes(mode),
  );
}

export const onVeteran = setUpWith(say('vs.condition.veteran'), say('vs.reason.veteran'), ({ veteran }) => veteran);

/** Ruling: where only the result is recorded, players may have applied a modifier without saying so, and can claim it. */
export function modifierChosen(modifier: Modifier): Condition {
  const text = say('vs.condition.chosen', { modifier: say(`vs.challenge.${modifier}`) });
  return condition(text, ({ setUp, setUpAt, loggedAt }) => {
    if (setUp.modifiers.includes(modifier)) return holds(setUpAt);
    return loggedAt.length ? fails(say('vs.reason.not-chosen'), setUpAt) : unknown();
  });
}

/** The modifier alone is not enough: an operation may turn out long enough only after it began without the tokens. */
export const dangersAdded = condition(
  say('vs.condition.three-dangers'),
  (context) => {
    const { operation, stage } = context.terrain;
    const added = operation === null ? undefined : context.totals(watches.endangered, WHOLE_CAMPAIGN)[operation];
    if (added) return holds(added.moments);
    const soFar = context.setUp.route.filter((each) => each.operation === operation && each.stage <= stage);
    const logged = soFar.some(({ number }) => momentsOf(context.totals(watches.logBegan, number)).length);
    return logged ? fails(say('vs.reason.no-dangers'), context.setUpAt) : unknown();
  },
  [watches.endangered],
);
