import {
  invalid,
  matchOneOf,
  overriding,
  refuse,
  runRule,
  WHOLE_CAMPAIGN,
  type Decision,
  type InputsOf,
  type OneOfCases,
  type Optional,
} from '@debrief/game';
import { say } from '../locales/say';
import type { Event } from '../model/events';
import { evolve } from '../state/evolve';
import { numbersInPlay } from '../state/terrains';
import * as actions from './actions';
import { impliedSteps } from './implied';
import type { Play, Rule } from './rule';
import { setUp } from './set-up/set-up';
import { requireNoTask } from './tasks';

interface Inputs extends InputsOf<typeof actions> {
  override: Optional<{ note: string }> & { readonly action: Action };
}

/** Exactly one field is set. */
export type Action = Partial<Inputs>;

const rules: OneOfCases<Inputs, Play, Rule> = { ...actions, override };

/** These answer a task, or may come while one is pending. Every other action waits until no task is left. */
const allowedDuringTask: readonly (keyof Inputs)[] = [
  'giveXp',
  'keepXp',
  'declineXp',
  'checkStealth',
  'checkJam',
  'flee',
  'playXpCard',
  'claim',
  'withdrawClaim',
  'adoptBox',
  'drawAtTable',
  'carryOver',
  'checkLog',
  'override',
];

function* override(game: Play, { action, note }: Inputs['override']): Rule {
  if (action.override) yield* refuse(invalid(say('vs.refusal.override-twice')));
  if (action.setUp) return yield* setUp(game, { ...action.setUp, override: { note } });
  const concerned = action.claim ? [action.claim.terrain] : numbersInPlay(game.state);
  const terrains = concerned.length ? concerned : [WHOLE_CAMPAIGN];
  const passed = yield* overriding(ruleFor(game, action));
  for (const terrain of passed.length ? terrains : [])
    yield { type: 'Overridden', terrain, rules: passed, note: note ?? null };
}

export function ruleFor(game: Play, action: Action): Rule {
  if (game.state.tasks.length && !allowedDuringTask.some((name) => action[name])) return requireNoTask(game.state);
  return matchOneOf(action, rules, game) ?? refuse(invalid(say('vs.nothing-asked')));
}

export function decide(game: Play, action: Action): Decision<Event> {
  return runRule(game, evolve, ruleFor(game, action), () => impliedSteps(game));
}
