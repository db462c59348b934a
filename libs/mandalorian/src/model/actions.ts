import type { Optional } from '@debrief/game';
import type { EnemyClass, PlanningCard } from './box';
import type { Character } from './characters';
import type { Draft, Outcome } from './missions';
import type { Motivation, SlotId } from './state';

export interface Actions {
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

export interface ClaimChallenges {
  readonly mission: number;
  readonly challenges: readonly string[];
}

export interface WithdrawClaim {
  readonly mission: number;
  readonly challenge: string;
}

export interface EnterMotivation {
  readonly seat: number;
  readonly card: Motivation;
}

/** The card is needed only if Debrief does not know it. The mission is the latest by default. */
export interface ShowMotivation extends Optional<{ card: Motivation; mission: number }> {
  readonly seat: number;
  /** The card that this action showed before an amendment. No player can set it. */
  readonly shownBefore?: Motivation;
}

/** A digital hand names the `card`. At the table, players give its `strength`, and whose it is where that is in doubt. */
export interface PlayCard extends Optional<{
  card: string;
  strength: number;
  tactical: boolean;
  /** It has the bonus icon of the slot that it is played on. */
  bonus: boolean;
  character: Character;
  child: boolean;
  additional: boolean;
}> {
  readonly slot: SlotId;
}

/** The rest are discarded. `putBack` need be told only to a digital deck. */
export type Plan = Optional<{ keep: PlanningCard; putBack: PlanningCard }>;

export interface UsePlanningCard {
  readonly character: Character;
  readonly card: PlanningCard;
}

/** What an event card says: all enemies of a class, or one enemy, move or attack. */
export interface Activate extends Optional<{ class: EnemyClass; enemy: number }> {
  readonly does: 'move' | 'attack';
}

/** The characters in range, the nearest first; for a Barrage, in the order that they are hit. With `more`, others follow. */
export interface Range extends Optional<{ more: boolean }> {
  readonly characters: readonly Character[];
}

/**
 * One action's damage: `amount`, so many `times`. By default it is the strength of the Attack card at hand.
 * `moved` damage is taken from elsewhere and put on the enemy.
 */
export interface DamageEnemy extends Optional<{ amount: number; times: number; moved: boolean }> {
  readonly enemy: number;
}

export interface Trigger {
  readonly enemy: number;
  readonly character: Character;
  readonly ability: 'sentry' | 'grapple';
}

export interface MoveEnemy {
  readonly enemy: number;
  /** An Intel action, or else a card's ability or some other effect. */
  readonly byIntel: boolean;
}

/** The character, or the seat that a card names. One damage by default. */
export type Harm = Optional<{ character: Character; seat: number; amount: number }>;
/** `retaliate` is the damage that the card deals to the attacker. */
export type Reaction = Optional<{ defend: boolean; retaliate: number }>;

export type MoveGideon = Optional<{ takesChild: boolean }>;

export interface Mobilize extends MoveGideon {
  readonly enemy: number;
}

export interface DamageBeacon {
  readonly amount: number;
}

/** The values as they should be. `damage` and `disrupt` are those of the character, enemy or slot that is named. */
export type Correction = Optional<{
  note: string;
  character: Character;
  enemy: number;
  slot: SlotId;
  damage: number;
  disrupt: number;
  abilityUsed: boolean;
  planning: readonly PlanningCard[];
  beacon: number;
  /** Whose turn it is. */
  seat: number;
}>;
