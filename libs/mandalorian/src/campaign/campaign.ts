import {
  actionSlots,
  missionOf,
  shippedBox,
  type Box,
  type MissionSheet,
  type PlanningCard,
  type Threat,
} from '../box/box';
import type { Character } from '../characters/characters';
import type { Choices, Result } from '../set-up/missions';

export const motivations = ['loyal', 'traitor'] as const;
export const slotIds = [...actionSlots, 'mission-1', 'mission-2'] as const;
export const steps = ['action', 'event', 'draw', 'warlord'] as const;

export type Motivation = (typeof motivations)[number];
export type SlotId = (typeof slotIds)[number];

export interface Mission {
  readonly choices: Choices;
  /** Null while it is in play. */
  readonly result: Result | null;
  readonly log: 'none' | 'partial' | 'live';
  readonly overrides: number;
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
  readonly condition: 'active' | 'defeated' | 'out-of-action';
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
export interface Unfolding {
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

/** Something to settle. New tasks go in front, so that what a task sets off is over before the next one. */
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
  | { kind: 'show'; seat: number }
  /** Who is hit by an ability. It outlasts its user, who may have left the board by it. */
  | { kind: 'ability'; user: Character }
>;

/** All that lies on the table in the latest mission. Decks are not stored: each is what is nowhere else. */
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
  readonly unfolding: Unfolding | null;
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

export const bareTable: Tabletop = {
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

export const unstarted: Campaign = { ...bareTable, box: shippedBox, missions: [] };

export function inPlay({ missions }: Campaign): Mission | undefined {
  const last = missions.at(-1);
  return last?.result === null ? last : undefined;
}

export function missionSheetOf({ box, missions }: Campaign): MissionSheet | undefined {
  const last = missions.at(-1);
  return last && missionOf(box, last.choices.mission);
}

export function isShared({ missions }: Campaign): boolean {
  return missions.at(-1)?.choices.mode === 'shared';
}

export function warlordSeat({ missions }: Campaign): number | null {
  return missions.at(-1)?.choices.warlord ?? null;
}

export function isDigital({ missions }: Campaign, source: Choices['digital'][number]): boolean {
  return !!missions.at(-1)?.choices.digital.includes(source);
}
