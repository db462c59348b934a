import { fails, holds, unknown, type Finding, type Message } from '@debrief/game';
import type { Expansion } from '../../box/box';
import { say } from '../../locales/say';
import type { Mode, Modifier } from '../../set-up/set-up';
import { condition, verdict, type Condition, type Facts } from './scene';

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

/** Ruling: without a live log, players may have applied a modifier without saying so, and can still claim it. */
export function notChosen({ terrain, setUpAt }: Facts): Finding {
  return terrain.log === 'live' ? fails(say('vs.reason.not-chosen'), setUpAt) : unknown();
}

export function chosen(modifier: Modifier): Condition {
  return condition(say('vs.condition.chosen', { modifier: say(`vs.challenge.${modifier}`) }), (facts) =>
    facts.setUp.modifiers.includes(modifier) ? holds(facts.setUpAt) : notChosen(facts),
  );
}
