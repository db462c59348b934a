import {
  invalid,
  matchOneOf,
  overriding,
  refuse,
  runRule,
  WHOLE_CAMPAIGN,
  type Decision,
  type Optional,
} from '@debrief/game';
import { say } from '../locales/say';
import type { Event } from '../model/events';
import { evolve } from '../state/evolve';
import { numbersInPlay } from '../state/terrains';
import { adoptBox } from './box/adopt';
import { endTerrain } from './campaign/advance';
import { debriefTerrain } from './campaign/debrief';
import { claimChallenges, withdrawChallengeClaim } from './claims/claims';
import { eliminate, replace, wound } from './commandos/wounds';
import { chooseDraws, rollDice } from './draws/draw';
import { blast, closeCombat, detonate, flee, shoot } from './equipment/combat';
import { drop, pickUp, use } from './equipment/handling';
import { impliedSteps } from './implied';
import { pickWolfCard, pickWolfEquipment } from './lone-wolf/picks';
import { correct } from './overrides/correct';
import { checkJam, playToken } from './reinforcements/effects';
import { drawToken, reinforce } from './reinforcements/step';
import type { Play, Rule } from './rule';
import { setUp } from './set-up/set-up';
import { turnOffAlarm } from './stealth/alarm';
import { checkStealth, meet, spotted } from './stealth/checks';
import { leave, move, unlockTrapDoor } from './stealth/moves';
import { refusalWhilePending } from './tasks';
import { bank, endTurn, spendBonus } from './turn/action-points';
import { beginLiveLog, dropLiveLog, proceed } from './turn/phases';
import { declineXp, giveXp, keepXp } from './xp/gain';
import { helpCivilians, objective } from './xp/objectives';
import { playXpCard } from './xp/play-card';

/** These wait until no task is pending. */
const freeRules = {
  setUp,
  debriefTerrain,
  beginLiveLog,
  dropLiveLog,
  chooseDraws,
  pickWolfCard,
  pickWolfEquipment,
  proceed,
  move,
  shoot,
  closeCombat,
  detonate,
  use,
  pickUp,
  drop,
  bank,
  spendBonus,
  unlockTrapDoor,
  leave,
  turnOffAlarm,
  endTurn,
  objective,
  helpCivilians,
  meet,
  spotted,
  wound,
  eliminate,
  replace,
  blast,
  reinforce,
  drawToken,
  playToken,
  rollDice,
  endTerrain,
  correct,
};

/** These answer a task, or can come while one is pending. */
const otherRules = {
  giveXp,
  keepXp,
  declineXp,
  checkStealth,
  checkJam,
  flee,
  playXpCard,
  claim: claimChallenges,
  withdrawClaim: withdrawChallengeClaim,
  adoptBox,
  override,
};

type InputsOf<Rules> = {
  [Name in keyof Rules]: Rules[Name] extends (game: Play, ...input: infer Input) => Rule
    ? Input extends [infer Given]
      ? Given
      : boolean
    : never;
};

/** Exactly one field is set. */
export interface Action extends Partial<InputsOf<typeof freeRules>>, Partial<InputsOf<typeof otherRules>> {}

function* override(game: Play, { action, note }: Optional<{ note: string }> & { readonly action: Action }): Rule {
  if (action.override) yield* refuse(invalid(say('vs.refusal.override-twice')));
  if (action.setUp) return yield* setUp(game, { ...action.setUp, override: { note } });
  const concerned = action.claim ? [action.claim.terrain] : numbersInPlay(game.state);
  const terrains = concerned.length ? concerned : [WHOLE_CAMPAIGN];
  const rules = yield* overriding(ruleFor(game, action));
  for (const terrain of rules.length ? terrains : []) yield { type: 'Overridden', terrain, rules, note: note ?? null };
}

export function ruleFor(game: Play, action: Action): Rule {
  return (
    matchOneOf<InputsOf<typeof otherRules>, Play, Rule>(action, otherRules, game) ??
    refusalWhilePending(game.state) ??
    matchOneOf<InputsOf<typeof freeRules>, Play, Rule>(action, freeRules, game) ??
    refuse(invalid(say('vs.nothing-asked')))
  );
}

export function decide(game: Play, action: Action): Decision<Event> {
  return runRule(game, evolve, ruleFor(game, action), () => impliedSteps(game));
}
