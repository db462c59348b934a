import { invalid, matchOneOf, overriding, refuse, runRule, type OneOfCases, type Decision } from '@debrief/game';
import { say } from '../locales/say';
import type { Action, Actions } from '../model/actions';
import type { Event } from '../model/events';
import { evolve } from '../state/evolve';
import { adoptBox } from './box/adopt';
import { readyAbility, resolveAbility, useAbility } from './characters/abilities';
import { dropChild, enemyTakesChild, pickUpChild } from './characters/child';
import { harm, heal, react } from './characters/damage';
import { activate, declareRange, sabotage } from './enemies/activation';
import { damageEnemy, tellDiscard } from './enemies/damage';
import { disrupt, moveEnemy, removeEnemy, trigger } from './enemies/enemies';
import { reveal } from './enemies/reveal';
import { impliedSteps } from './implied';
import { damageBeacon } from './mission/beacon';
import { claimChallenges, withdrawChallengeClaim } from './mission/claims';
import { endMission } from './mission/end-mission';
import { correct } from './overrides/correct';
import type { Play, Rule } from './rule';
import { dealMotivations, enterMotivation, showMotivation } from './seats/motivations';
import { leaveSeat, takeSeats } from './seats/take-seats';
import { setUp } from './set-up/set-up';
import { attackAtHand } from './tasks';
import { plan, reshufflePlanning, usePlanningCard } from './turn/planning';
import { playCard, waiveAction } from './turn/play-card';
import { drawCards } from './turn/skill-decks';
import { disruptSlot } from './turn/slots';
import { beginLiveLog, chooseYou, dropLiveLog, proceed, resolveCrisis, resolveEvent } from './turn/steps';
import { mobilize, moveGideon } from './warlord/warlord';

const rules: OneOfCases<Actions, Play, Rule> = {
  ...{ setUp, endMission, claim: claimChallenges, withdrawClaim: withdrawChallengeClaim, adoptBox, correct, override },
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
