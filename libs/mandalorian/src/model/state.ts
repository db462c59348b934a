import { actionSlots, shippedBox, type Box, type PlanningCard, type Threat } from './box';
import type { Character } from './characters';
import type { Choices, DrawSource, Result } from './missions';

export const motivations = ['loyal', 'traitor'] as const;
export const slotIds = [...actionSlots, 'mission-1', 'mission-2'] as const;
export const steps = ['action', 'event', 'draw', 'warlord'] as const;
export const missionLogs = ['none', 'partial', 'live'] as const;
export const figureConditions = ['active', 'defeated', 'out-of-action'] as const;
/** What an event card has an enemy do. */
export const activations = ['move', 'attack'] as const;

export type Motivation = (typeof motivations)[number];
export type Activation = (typeof activations)[number];
export type SlotId = (typeof slotIds)[number];

export interface Mission {
  readonly choices: Choices;
  /** Null while it is in play. */
  readonly result: Result | null;
  readonly log: (typeof missionLogs)[number];
  readonly overrides: number;
  /** Decks that were set up as digital, and are now drawn at the table. */
  readonly switchedToTable?: readonly DrawSource[];
  /** Debrief has dealt the Motivation cards, whether or not the set-up said that it would. */
  readonly motivationsDealt?: true;
  /** What players noted without a live log. */
  readonly keyMoments?: { readonly atStDefeated?: true; readonly mudhornOnBoard?: boolean };
  /** As they were left, once the next mission is set up. */
  readonly seats?: readonly Pick<Seat, 'member' | 'motivation' | 'shown'>[];
}

export interface Seat {
  /** From 1, in turn order. */
  readonly number: number;
  /** The member who holds it, and who alone sees its secrets. */
  readonly member: string | null;
  /** Null for the Warlord, and with shared characters. */
  readonly character: Character | null;
  /** Secret. The ids of its cards, with digital draws. */
  readonly hand: readonly string[];
  /** How many of its cards are the Child's. */
  readonly childCards: number;
  /** Secret until `shown`. Null while Debrief has not dealt it or been told. */
  readonly motivation: Motivation | null;
  readonly shown: boolean;
}

/** A character on the board. */
export interface Figure {
  readonly character: Character;
  readonly damage: number;
  readonly abilityUsed: boolean;
  readonly planning: readonly PlanningCard[];
  readonly condition: (typeof figureConditions)[number];
}

export interface Enemy {
  /** From 1, in the order in which they were revealed. */
  readonly number: number;
  readonly threat: Threat;
  readonly damage: number;
  readonly disrupt: number;
  /** How it left the board, if it has. */
  readonly left?: 'defeated' | 'removed';
}

export interface SlotCard {
  /** Null for a card drawn at the table. */
  readonly id: string | null;
  readonly strength: number;
  readonly tactical: boolean;
  readonly character: Character;
  readonly child: boolean;
}

export interface Slot {
  readonly id: SlotId;
  readonly cards: readonly SlotCard[];
  readonly disrupt: number;
}

export interface Turn {
  readonly number: number;
  readonly seat: number;
  readonly step: (typeof steps)[number];
  readonly slotsUsed: readonly SlotId[];
  /** Those of this turn's cards that were additional actions. */
  readonly additional: number;
}

/** The event card being resolved. */
interface EventCardInPlay {
  /** Null when it was drawn at the table. */
  readonly card: number | null;
  readonly moved: readonly number[];
  readonly attacked: readonly number[];
  /** Whom the card means by "you"; null while the player has yet to pick, or the slot holds no card. */
  readonly you: Character | null;
}

export type Child = Readonly<
  { at: 'absent' | 'board' } | { at: 'character'; character: Character } | { at: 'enemy'; enemy: number }
>;

/** Something that must be resolved before play goes on. New tasks go in front, so what a task triggers is resolved first. */
export type Task = Readonly<
  | { kind: 'act'; slot: 'attack' | 'intel'; character: Character; strength: number }
  | { kind: 'plan'; character: Character; strength: number }
  | { kind: 'crisis' | 'event'; slot: SlotId }
  | { kind: 'draw' }
  | { kind: 'enemy-move' | 'sabotage' | 'gideon'; enemy: number }
  /** `hit` lists those that a Barrage has been aimed at so far. */
  | { kind: 'enemy-attack'; enemy: number; hit: readonly Character[] }
  /** Damage on its way to a character. `attacker` is set when it can be retaliated against. */
  | { kind: 'hit'; character: Character; amount: number; attacker: number | null }
  /** Damage on its way to an enemy. */
  | { kind: 'strike'; enemy: number; amount: number; blockable: boolean }
  /** From an enemy that has just been defeated, and so is no longer among the enemies. */
  | { kind: 'parting-blow'; from: number; name: string }
  | { kind: 'show'; seat: number }
  /** Who is hit by an ability. It outlasts its user, who may have left the board by it. */
  | { kind: 'ability'; user: Character }
>;

/** All that lies on the table in the latest mission. No deck is stored: a deck is those of its cards that are in no hand, slot or discard pile. */
export interface Tabletop {
  readonly seats: readonly Seat[];
  readonly figures: readonly Figure[];
  readonly enemies: readonly Enemy[];
  readonly formerEnemies: readonly Enemy[];
  readonly enemiesRevealed: number;
  readonly slots: readonly Slot[];
  /** Null without a live log. */
  readonly turn: Turn | null;
  readonly tasks: readonly Task[];
  readonly unfolding: EventCardInPlay | null;
  readonly child: Child;
  /** The damage on story mission 3's tracking beacon. */
  readonly beacon: number | null;
  readonly skillDiscard: readonly string[];
  readonly eventDiscard: readonly number[];
  /** `top` and `drawn` are secret. */
  readonly planning: Readonly<Record<'top' | 'drawn' | 'discard', readonly PlanningCard[]>>;
  readonly draws: Readonly<Partial<Record<string, number>>>;
}

/** A group's series of missions, each a separate game. */
export interface Campaign extends Tabletop {
  readonly box: Box;
  readonly missions: readonly Mission[];
}

export const emptyTabletop: Tabletop = {
  seats: [],
  figures: [],
  enemies: [],
  formerEnemies: [],
  enemiesRevealed: 0,
  slots: [],
  turn: null,
  tasks: [],
  unfolding: null,
  child: { at: 'absent' },
  beacon: null,
  skillDiscard: [],
  eventDiscard: [],
  planning: { top: [], drawn: [], discard: [] },
  draws: {},
};

export const initialState: Campaign = { ...emptyTabletop, box: shippedBox, missions: [] };

export type TaskOf<Kind extends Task['kind']> = Task & { readonly kind: Kind };
