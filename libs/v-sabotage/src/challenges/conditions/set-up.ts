import { fails, holds, unknown, type Message } from '@debrief/game';
import type { Expansion } from '../../box/box';
import { say } from '../../locales/say';
import { isCrowded, type Mode, type Modifier } from '../../set-up/set-up';
import { condition, verdict, type Condition } from './scene';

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

/** Ruling: players may have applied a modifier without saying so, so one that was not chosen can still be claimed. */
export function chosen(modifier: Modifier): Condition {
  return condition(say(`vs.challenge.${modifier}.text`), ({ setUp, setUpAt }) =>
    setUp.modifiers.includes(modifier) ? holds(setUpAt) : unknown(),
  );
}

export const alarmNeverRaised = condition(say('vs.challenge.no-alarm.text'), ({ setUp, setUpAt }) =>
  isCrowded(setUp) ? fails(say('vs.reason.crowded'), setUpAt) : unknown(),
);
