import type { ClaimEvent } from '@debrief/game';
import type { Box, PlanningCard, Threat } from '../box/box';
import type { Character } from '../characters/characters';
import type { Choices, Result } from '../set-up/missions';
import type { Campaign, Motivation, SlotCard, SlotId, Task, Turn } from './campaign';

/** The events that challenges watch name their mission. */
interface In {
  mission: number;
}
interface At {
  seat: number;
}
interface Of {
  character: Character;
}
/** `name` is the enemy's, since it may be gone by the time that the moment is read. */
interface By {
  enemy: number;
  name: string;
}

export interface MissionEvents {
  BoxAdopted: { box: Partial<Box> };
  MissionSetUp: In & { choices: Choices; members: readonly (string | null)[] };
  LiveLogBegan: In;
  LiveLogDropped: In;
  MissionEnded: In & { result: Result };
  Overridden: In & { rules: readonly string[]; note: string | null };
  SeatTaken: At & { member: string | null };
  MotivationDealt: At & { card: Motivation };
  MotivationsHandled: { how: 'dealt' | 'entered'; seat: number | null };
  MotivationShown: At & { card: Motivation };
  /** Counts a digital draw. */
  Drew: { source: string };
  TasksAdded: { tasks: readonly Task[] };
  TaskDone: object;
}

export interface TurnEvents {
  TurnBegan: At & { turn: number; step: Turn['step'] };
  StepBegan: { step: Turn['step'] };
  CardPlayed: At & Omit<SlotCard, 'id'> & { slot: SlotId; card: string | null; additional: boolean };
  ActionWaived: object;
  SlotDisrupted: { slot: SlotId; count: number };
  CrisisResolved: { option: number | null };
  EventBegan: { slot: SlotId; card: number | null; you: Character | null };
  YouChosen: Of;
  EventResolved: { slot: SlotId };
  EventDeckShuffled: object;
  SkillCardsDealt: At & { cards: readonly string[] };
  HandRefilled: At & { child: boolean };
  SkillDeckShuffled: { owners: readonly (Character | 'child')[] };
  PlanningCardDealt: { card: PlanningCard; fromTop: boolean };
  PlanningCardPutBack: { card: PlanningCard };
  /** `discarded` is empty for cards drawn at the table. */
  Planned: Of & { kept: PlanningCard | null; discarded: readonly PlanningCard[] };
  PlanningCardUsed: Of & { card: PlanningCard };
  PlanningDeckShuffled: object;
}

export interface EnemyEvents {
  EnemyRevealed: In & By & { threat: Threat };
  EnemyMoved: By & {
    how: 'nearest' | 'hunting' | 'warlord' | 'mobilized' | 'intel' | 'effect';
    prey: readonly Character[];
  };
  /** It would have moved or attacked. */
  EnemyStalled: By & { instead: 'move' | 'attack' };
  EnemyAttacked: By & {
    targets: readonly Character[];
    why: 'nearest' | 'weakest' | 'weakest-out-of-range' | 'barrage';
  };
  EnemyAbilityTriggered: By & Of & { ability: 'sentry' | 'grapple' };
  EnemyDisrupted: By & { count: number };
  /** The card is null when it was discarded at the table, and was no Defend. */
  ToughTried: By & { card: PlanningCard | null; fromTop: boolean; blocked: boolean };
  EnemyDamaged: By & { count: number };
  EnemyRemoved: In & By & { role: Threat['role']; defeated: boolean };
}

export interface CharacterEvents {
  CharacterDamaged: Of & { count: number };
  CharacterHealed: Of & { count: number };
  DamageBlocked: Of;
  CharacterDefeated: Of;
  AbilityTurned: Of & { used: boolean };
  WentOutOfAction: Of;
  PlanningCardsSet: Of & { cards: readonly PlanningCard[] };
  ChildPickedUp: Of;
  ChildTaken: By;
  ChildDropped: { fled: boolean };
  BeaconSet: { count: number };
}

/** Each event's name and fields, which are stored for good. */
export interface Events
  extends
    Record<ClaimEvent['type'], Omit<ClaimEvent, 'type'>>,
    MissionEvents,
    TurnEvents,
    EnemyEvents,
    CharacterEvents {}

export type Event<Type extends keyof Events = keyof Events> = {
  [Each in Type]: { readonly type: Each } & Events[Each];
}[Type];

export type Evolvers<Chapter> = {
  readonly [Type in keyof Chapter]: (state: Campaign, event: Chapter[Type]) => Campaign;
};

const secrets = ['MotivationDealt', 'SkillCardsDealt', 'PlanningCardDealt', 'PlanningCardPutBack'] as const;
const secretTypes = new Set<keyof Events>(secrets);

export function isSecret(event: Event): event is Event<(typeof secrets)[number]> {
  return secretTypes.has(event.type);
}
