import {
  invalid,
  overriding,
  runRule,
  refuse,
  matchOneOf,
  type OneOfCases,
  type DecisionContext,
  type Decision,
  type Optional,
} from '@debrief/game';
import { adoptBox } from '../box/adopt';
import { claimChallenges, withdraw, type ClaimChallenges, type WithdrawClaim } from '../challenges/claims';
import { readyAbility, resolveAbility, useAbility } from '../characters/abilities';
import type { Character } from '../characters/characters';
import { dropChild, enemyTakesChild, pickUpChild } from '../characters/child';
import { harm, heal, react, type Harm, type Reaction } from '../characters/damage';
import { activate, declareRange, sabotage, type Activate, type Range } from '../enemies/activation';
import { damageEnemy, tellDiscard, type DamageEnemy } from '../enemies/damage';
import { disrupt, moveEnemy, removeEnemy, trigger, type MoveEnemy, type Trigger } from '../enemies/enemies';
import { reveal } from '../enemies/reveal';
import { say } from '../locales/say';
import {
  dealMotivations,
  enterMotivation,
  showMotivation,
  type EnterMotivation,
  type ShowMotivation,
} from '../seats/motivations';
import { leaveSeat, takeSeats } from '../seats/take-seats';
import { damageBeacon, type DamageBeacon } from '../set-up/beacon';
import type { Draft, Outcome } from '../set-up/missions';
import { setUp } from '../set-up/rules';
import { playCard, waiveAction, type PlayCard } from '../turn/actions';
import { plan, reshufflePlanning, usePlanningCard, type Plan, type UsePlanningCard } from '../turn/planning';
import { drawCards } from '../turn/skill-decks';
import { disruptSlot } from '../turn/slots';
import { beginLiveLog, chooseYou, dropLiveLog, proceed, resolveCrisis, resolveEvent } from '../turn/steps';
import type { Mandalorian } from '../types';
import { mobilize, moveGideon, type Mobilize, type MoveGideon } from '../warlord/warlord';
import type { Campaign, SlotId } from './campaign';
import { correct, type Correction } from './correct';
import { endMission } from './ending';
import type { Event } from './events';
import { evolve } from './evolve';
import type { Play, Rule } from './play';
import { implied } from './settle';
import { attackAtHand } from './tasks';

interface Actions {
  setUp: Draft;
  endMission: Outcome;
  claim: ClaimChallenges;
  withdrawClaim: WithdrawClaim;
  takeSeats: readonly number[];
  leaveSeat: number;
  dealMotivations: boolean;
  enterMotivation: EnterMotivation;
  showMotivation: ShowMotivation;
  beginLiveLog: boolean;
  dropLiveLog: boolean;
  playCard: PlayCard;
  waiveAction: boolean;
  plan: Plan;
  usePlanningCard: UsePlanningCard;
  reshufflePlanning: boolean;
  proceed: boolean;
  resolveCrisis: Optional<{ option: number }>;
  chooseYou: Character;
  resolveEvent: boolean;
  drawCards: { readonly child: boolean };
  disruptSlot: SlotId;
  reveal: string;
  activate: Activate;
  declareRange: Range;
  sabotage: Optional<{ slot: SlotId }>;
  damageEnemy: DamageEnemy;
  tellDiscard: { readonly defend: boolean };
  disrupt: number;
  moveEnemy: MoveEnemy;
  removeEnemy: number;
  trigger: Trigger;
  harm: Harm;
  heal: Harm;
  react: Reaction;
  useAbility: Character;
  resolveAbility: boolean;
  readyAbility: Character;
  pickUpChild: Character;
  dropChild: boolean;
  enemyTakesChild: number;
  moveGideon: MoveGideon;
  mobilize: Mobilize;
  damageBeacon: DamageBeacon;
  adoptBox: boolean;
  correct: Correction;
  override: Optional<{ note: string }> & { readonly action: Action };
}

/** Exactly one field is set. */
export type Action = Partial<Actions>;

const rules: OneOfCases<Actions, Play, Rule> = {
  ...{ setUp, endMission, claim: claimChallenges, withdrawClaim: withdraw, adoptBox, correct, override },
  ...{ takeSeats, leaveSeat, dealMotivations, enterMotivation, showMotivation },
  ...{ beginLiveLog, dropLiveLog, playCard, waiveAction, plan, usePlanningCard, reshufflePlanning, proceed },
  ...{ resolveCrisis, chooseYou, resolveEvent, drawCards, disruptSlot, damageBeacon },
  ...{ reveal, activate, declareRange, sabotage, damageEnemy, tellDiscard, disrupt, moveEnemy, removeEnemy, trigger },
  ...{ harm, heal, react, useAbility, resolveAbility, readyAbility },
  ...{ pickUpChild, dropChild, enemyTakesChild, moveGideon, mobilize },
};

function* override(game: Play, { action, note }: Actions['override']): Rule {
  if (action.override) yield* refuse(invalid(say('ma.refusal.override-twice')));
  const passed = yield* overriding(ruleFor(game, action));
  if (passed.length)
    yield { type: 'Overridden', mission: game.state.missions.length, rules: passed, note: note ?? null };
}

export function ruleFor(game: Play, action: Action): Rule {
  return matchOneOf(action, rules, game) ?? refuse(invalid(say('ma.refusal.nothing-asked')));
}

export function decide(state: Campaign, action: Action, context: DecisionContext<Mandalorian>): Decision<Event> {
  const game: Play = { ...context, state };
  const play = (rule: Rule): Decision<Event> => runRule(game, evolve, rule, () => implied(game));
  if (state.tasks[0]?.kind !== 'ability' || !goesOn(action)) return play(ruleFor(game, action));
  const resolved = play(endAbility(game, action));
  if ('refusal' in resolved) return resolved;
  const decision = play(ruleFor(game, action));
  return 'refusal' in decision ? decision : { events: [...resolved.events, ...decision.events] };
}

/** In earlier releases an ability's damage used up a waiting Attack, so their scripts go on without answering it. */
function* endAbility(game: Play, action: Action): Rule {
  yield* resolveAbility(game);
  if (attackAtHand(game.state) && (action.playCard ?? action.proceed)) yield* waiveAction(game);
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
