import {
  invalid,
  matchOneOf,
  overriding,
  refuse,
  runRule,
  type Decision,
  type InputsOf,
  type OneOfCases,
  type Optional,
} from '@debrief/game';
import { say } from '../locales/say';
import type { Event } from '../model/events';
import { evolve } from '../state/evolve';
import * as actions from './actions';
import { impliedSteps } from './implied';
import type { Play, Rule } from './rule';
import { attackAtHand } from './tasks';

interface Inputs extends InputsOf<typeof actions> {
  override: Optional<{ note: string }> & { readonly action: Action };
}

/** Exactly one field is set. */
export type Action = Partial<Inputs>;

const rules: OneOfCases<Inputs, Play, Rule> = { ...actions, override };

function* override(game: Play, { action, note }: Inputs['override']): Rule {
  if (action.override) yield* refuse(invalid(say('ma.refusal.override-twice')));
  const passed = yield* overriding(ruleFor(game, action));
  if (passed.length)
    yield { type: 'Overridden', mission: game.state.missions.length, rules: passed, note: note ?? null };
}

export function ruleFor(game: Play, action: Action): Rule {
  return matchOneOf(action, rules, game) ?? refuse(invalid(say('ma.refusal.nothing-asked')));
}

export function decide(game: Play, action: Action): Decision<Event> {
  const { state } = game;
  const play = (rule: Rule): Decision<Event> => runRule(game, evolve, rule, () => impliedSteps(game));
  if (state.tasks[0]?.kind !== 'ability' || !goesOn(action)) return play(ruleFor(game, action));
  const resolved = play(endAbility(game, action));
  if ('refusal' in resolved) return resolved;
  const decision = play(ruleFor(game, action));
  return 'refusal' in decision ? decision : { events: [...resolved.events, ...decision.events] };
}

/** In earlier releases an ability's damage used up a waiting Attack, so their scripts go on without answering it. */
function* endAbility(game: Play, action: Action): Rule {
  yield* actions.resolveAbility(game);
  if (attackAtHand(game.state) && (action.playCard ?? action.proceed)) yield* actions.waiveAction(game);
}

const turnActions = [
  'setUp',
  'playCard',
  'waiveAction',
  'proceed',
  'resolveCrisis',
  'chooseYou',
  'resolveEvent',
  'activate',
  'mobilize',
] as const;

/** Going on with the turn says that an ability is over. Logs and scripts from earlier releases never say so in another way. */
function goesOn(action: Action): boolean {
  const { override, damageEnemy, moveEnemy, correct } = action;
  if (override) return goesOn(override.action);
  const answersCard = !!moveEnemy?.byIntel || (!!damageEnemy && !damageEnemy.amount);
  return answersCard || !!correct?.seat || turnActions.some((name) => action[name]);
}
