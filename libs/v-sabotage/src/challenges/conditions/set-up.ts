import { fails, holds, momentsOf, unknown, verdict, WHOLE_CAMPAIGN, type Message } from '@debrief/game';
import type { Expansion } from '../../box/box';
import { say } from '../../locales/say';
import type { Mode, Modifier } from '../../set-up/set-up';
import { condition, type Condition } from './scene';
import { watches } from './watches';

export function expansionInPlay(any: readonly Expansion[], box: Message): Condition {
  return condition(say('vs.condition.box', { box }), ({ setUp, setUpAt }) =>
    verdict(
      any.some((one) => one === setUp.expansion),
      say('vs.reason.box', { box }),
      setUpAt,
    ),
  );
}

export function inMode(mode: Mode): Condition {
  const params = { mode: say(`vs.mode.${mode}`) };
  return condition(say('vs.condition.mode', params), ({ setUp, setUpAt }) =>
    verdict(setUp.modes.includes(mode), say('vs.reason.mode', params), setUpAt),
  );
}

export const onVeteran = condition(say('vs.condition.veteran'), ({ setUp, setUpAt }) =>
  verdict(setUp.veteran, say('vs.reason.veteran'), setUpAt),
);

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
    const added = operation === null ? undefined : facts.mark(watches.endangered, WHOLE_CAMPAIGN)[operation];
    if (added) return holds(added.moments);
    const soFar = facts.setUp.route.filter((each) => each.operation === operation && each.stage <= stage);
    const loggedLive = soFar.some(({ number }) => momentsOf(facts.mark(watches.liveBegan, number)).length);
    return loggedLive ? fails(say('vs.reason.no-dangers'), facts.setUpAt) : unknown();
  },
  [watches.endangered],
);
