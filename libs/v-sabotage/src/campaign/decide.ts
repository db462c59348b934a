import {
  invalid,
  overriding,
  runRule,
  refuse,
  matchOneOf,
  WHOLE_CAMPAIGN,
  type DecisionContext,
  type Decision,
  type Optional,
} from '@debrief/game';
import { adoptBox } from '../box/adopt';
import { claimChallenges, withdraw, type ClaimChallenges, type WithdrawClaim } from '../challenges/claims';
import type { Commando } from '../commandos/commandos';
import type { Who } from '../commandos/team';
import { eliminate, replace, wound } from '../commandos/wounds';
import { chooseDraws, rollDice, type RollDice } from '../draws/draw';
import type { DrawSource } from '../draws/sources';
import {
  blast,
  closeCombat,
  detonate,
  flee,
  shoot,
  type Attack,
  type Blast,
  type Flee,
  type Shoot,
} from '../equipment/combat';
import { drop, pickUp, use, type Handle, type Use } from '../equipment/handling';
import { say } from '../locales/say';
import { pickWolfCard, pickWolfEquipment, type PickEquipment } from '../lone-wolf/picks';
import { correct, type Correction } from '../overrides/correct';
import { checkJam, playToken, type JamResult, type PlayToken } from '../reinforcements/effects';
import { drawToken, reinforce } from '../reinforcements/step';
import type { ReserveToken } from '../reinforcements/tokens';
import { setUp } from '../set-up/rules';
import type { Draft } from '../set-up/set-up';
import { turnOffAlarm } from '../stealth/alarm';
import { checkStealth, meet, spotted, type CheckResult, type Meet, type Spotted } from '../stealth/checks';
import { leave, move, unlockTrapDoor, type Move } from '../stealth/moves';
import { bank, endTurn, spendBonus } from '../turn/action-points';
import { beginLiveLog, dropLiveLog, proceed } from '../turn/phases';
import type { VSabotage } from '../types';
import { declineXp, giveXp, keepXp, type KeepXp } from '../xp/gain';
import { helpCivilians, objective, type Objective } from '../xp/objectives';
import { playXpCard, type PlayXpCard } from '../xp/play-card';
import { endTerrain, type EndTerrain } from './advance';
import type { Campaign } from './campaign';
import { debriefTerrain, type DebriefTerrain } from './debrief';
import type { Event } from './events';
import { evolve } from './evolve';
import type { Play, Rule } from './play';
import { implied } from './settle';
import { pending, whilePending } from './tasks';
import { numbersInPlay } from './terrains';

/** These wait until no task is pending. */
interface FreeActions {
  setUp: Draft;
  debriefTerrain: DebriefTerrain;
  beginLiveLog: boolean;
  dropLiveLog: boolean;
  chooseDraws: readonly DrawSource[];
  pickWolfCard: string;
  pickWolfEquipment: PickEquipment;
  proceed: boolean;
  move: Move;
  shoot: Shoot;
  closeCombat: Attack;
  detonate: Attack;
  use: Use;
  pickUp: Handle;
  drop: Handle;
  bank: Commando;
  spendBonus: Commando;
  unlockTrapDoor: Commando;
  leave: Commando;
  turnOffAlarm: Commando;
  endTurn: Commando;
  objective: Objective;
  helpCivilians: Optional<{ terrain: number }>;
  meet: Meet;
  spotted: Spotted;
  wound: Who;
  eliminate: Who;
  replace: Who;
  blast: Blast;
  reinforce: Optional<{ terrain: number }>;
  drawToken: ReserveToken;
  playToken: PlayToken;
  rollDice: RollDice;
  endTerrain: EndTerrain;
  correct: Correction;
}

/** These answer a task, or can come while one is pending. */
interface OtherActions {
  giveXp: Commando;
  keepXp: KeepXp;
  declineXp: boolean;
  checkStealth: CheckResult;
  checkJam: JamResult;
  flee: Flee;
  playXpCard: PlayXpCard;
  claim: ClaimChallenges;
  withdrawClaim: WithdrawClaim;
  adoptBox: boolean;
  override: Optional<{ note: string }> & { readonly action: Action };
}

/** Exactly one field is set. */
export interface Action extends Partial<FreeActions>, Partial<OtherActions> {}

type Rules<Actions> = { readonly [Name in keyof Actions]: (game: Play, input: Actions[Name]) => Rule };

const freeRules: Rules<FreeActions> = {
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

const otherRules: Rules<OtherActions> = {
  *giveXp(game, commando) {
    yield* giveXp(game, yield* pending(game.state, 'xp-commando'), commando);
  },
  *keepXp(game, input) {
    yield* keepXp(game, yield* pending(game.state, 'xp-card'), input);
  },
  *declineXp(game) {
    yield* declineXp(game, yield* pending(game.state, 'xp-card'));
  },
  *checkStealth(game, input) {
    yield* checkStealth(game, yield* pending(game.state, 'stealth-check'), input);
  },
  *checkJam(game, input) {
    yield* checkJam(game, yield* pending(game.state, 'jam'), input);
  },
  *flee(game, input) {
    if (game.state.tasks.length) yield* pending(game.state, 'flee');
    yield* flee(game, input);
  },
  playXpCard,
  claim: claimChallenges,
  withdrawClaim: withdraw,
  adoptBox,
  *override(game, { action, note }) {
    if (action.override) yield* refuse(invalid(say('vs.refusal.override-twice')));
    if (action.setUp) return yield* setUp(game, { ...action.setUp, override: { note } });
    const concerned = action.claim ? [action.claim.terrain] : numbersInPlay(game.state);
    const terrains = concerned.length ? concerned : [WHOLE_CAMPAIGN];
    const rules = yield* overriding(ruleFor(game, action));
    for (const terrain of rules.length ? terrains : [])
      yield { type: 'Overridden', terrain, rules, note: note ?? null };
  },
};

export function ruleFor(game: Play, action: Action): Rule {
  return (
    matchOneOf<OtherActions, Play, Rule>(action, otherRules, game) ??
    whilePending(game.state) ??
    matchOneOf<FreeActions, Play, Rule>(action, freeRules, game) ??
    refuse(invalid(say('vs.nothing-asked')))
  );
}

export function decide(state: Campaign, action: Action, context: DecisionContext<VSabotage>): Decision<Event> {
  const game: Play = { ...context, state };
  return runRule(game, evolve, ruleFor(game, action), () => implied(game));
}
