import { fails, holds, holdsIf, momentsOf, unknown, WHOLE_CAMPAIGN, type Message } from '@debrief/game';
import type { Expansion } from '../../box/box';
import { say } from '../../locales/say';
import type { Mode, Modifier, SetUp } from '../../set-up/set-up';
import { condition, type Condition } from './scene';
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

/** Ruling: where no live log was begun, players may have applied a modifier without saying so, and can claim it. */
export function chosen(modifier: Modifier): Condition {
  const text = say('vs.condition.chosen', { modifier: say(`vs.challenge.${modifier}`) });
  return condition(text, ({ setUp, setUpAt, liveAt }) => {
    if (setUp.modifiers.includes(modifier)) return holds(setUpAt);
    return liveAt.length ? fails(say('vs.reason.not-chosen'), setUpAt) : unknown();
  });
}

/** The modifier alone is not enough: an operation may turn out long enough only after it began without the tokens. */
export const dangersAdded = condition(
  say('vs.condition.three-dangers'),
  (facts) => {
    const { operation, stage } = facts.terrain;
    const added = operation === null ? undefined : facts.totals(watches.endangered, WHOLE_CAMPAIGN)[operation];
    if (added) return holds(added.moments);
    const soFar = facts.setUp.route.filter((each) => each.operation === operation && each.stage <= stage);
    const loggedLive = soFar.some(({ number }) => momentsOf(facts.totals(watches.liveBegan, number)).length);
    return loggedLive ? fails(say('vs.reason.no-dangers'), facts.setUpAt) : unknown();
  },
  [watches.endangered],
);
