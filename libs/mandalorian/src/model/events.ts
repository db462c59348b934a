import type { ClaimEvents, EventOf, EvolversOf } from '@debrief/game';
import type { Box, PlanningCard, Threat } from './box';
import type { Character } from './characters';
import type { Choices, Result } from './missions';
import type { Campaign, Motivation, SlotCard, SlotId, Task, Turn } from './state';

/** Every event that a challenge watches names its mission. */
export interface InMission {
  mission: number;
}
export interface AtSeat {
  seat: number;
}
export interface OfCharacter {
  character: Character;
}
/** `name` is the enemy's, since the enemy may have left the board when the moment is read. */
export interface ByEnemy {
  enemy: number;
  name: string;
}

interface MissionEvents {
  /** With `partly`, a deck in play kept its cards. */
  BoxAdopted: { box: Partial<Box>; partly?: true };
  MissionSetUp: InMission & { choices: Choices; members: readonly (string | null)[] };
  LiveLogBegan: InMission;
  LiveLogDropped: InMission;
  MissionEnded: InMission & { result: Result };
  Overridden: InMission & { rules: readonly string[]; note: string | null };
  /** With `newDeal`, the seat's hidden cards go back to their decks, unseen. */
  SeatTaken: AtSeat & { member: string | null; newDeal?: true };
  MotivationDealt: AtSeat & { card: Motivation };
  MotivationsHandled: { how: 'dealt' | 'entered'; seat: number | null };
  /** It names the mission only if that is an earlier one. */
  MotivationShown: AtSeat & { card: Motivation; earlier?: number };
  /** Counts a digital draw. */
  Drew: { source: string };
  TasksAdded: { tasks: readonly Task[] };
  TaskDone: object;
}

/** What follows from the slot that a card names, where it names one. */
export interface SlotMatch {
  /** Its bonus icon is this slot's. */
  bonus?: true;
  /** For a tactical card: its ability names this slot. */
  abilityWorks?: boolean;
}

export interface TurnEvents {
  TurnBegan: AtSeat & { turn: number; step: Turn['step'] };
  StepBegan: { step: Turn['step'] };
  CardPlayed: AtSeat & Omit<SlotCard, 'id'> & SlotMatch & { slot: SlotId; card: string | null; additional: boolean };
  ActionWaived: object;
  SlotDisrupted: { slot: SlotId; count: number };
  SlotRemoved: { slot: SlotId };
  CrisisResolved: { option: number | null };
  EventBegan: { slot: SlotId; card: number | null; you: Character | null };
  YouChosen: OfCharacter;
  EventResolved: { slot: SlotId };
  EventDeckShuffled: object;
  SkillCardsDealt: AtSeat & { cards: readonly string[] };
  HandRefilled: AtSeat & { child: boolean };
  SkillDeckShuffled: { owners: readonly (Character | 'child')[] };
  PlanningCardDealt: { card: PlanningCard; fromTop: boolean };
  PlanningCardPutBack: { card: PlanningCard };
  /** `discarded` is empty for cards drawn at the table. */
  Planned: OfCharacter & { kept: PlanningCard | null; discarded: readonly PlanningCard[] };
  PlanningCardUsed: OfCharacter & { card: PlanningCard };
  PlanningDeckShuffled: object;
}

export interface EnemyEvents {
  EnemyRevealed: InMission & ByEnemy & { threat: Threat };
  /** Its token was corrected in the box. */
  EnemyCorrected: InMission & ByEnemy & { threat: Threat; formerRole: Threat['role'] };
  EnemyMoved: ByEnemy & {
    how: 'nearest' | 'hunting' | 'warlord' | 'mobilized' | 'intel' | 'effect';
    prey: readonly Character[];
  };
  /** It would have moved or attacked. */
  EnemyStalled: ByEnemy & { instead: 'move' | 'attack' };
  EnemyAttacked: ByEnemy & {
    targets: readonly Character[];
    why: 'nearest' | 'weakest' | 'weakest-out-of-range' | 'barrage';
  };
  EnemyAbilityTriggered: ByEnemy & OfCharacter & { ability: 'sentry' | 'grapple' };
  EnemyDisrupted: ByEnemy & { count: number };
  /** The card is null when it was discarded at the table, and was no Defend. */
  ToughTried: ByEnemy & { card: PlanningCard | null; fromTop: boolean; blocked: boolean };
  EnemyDamaged: ByEnemy & { count: number };
  EnemyRemoved: InMission & ByEnemy & { role: Threat['role']; defeated: boolean };
  /** Takes back an `EnemyRemoved` that rested on a wrong token. */
  EnemyReturned: EnemyEvents['EnemyRemoved'];
}

export interface CharacterEvents {
  CharacterDamaged: OfCharacter & { count: number };
  CharacterHealed: OfCharacter & { count: number };
  DamageBlocked: OfCharacter;
  CharacterDefeated: OfCharacter;
  AbilityTurned: OfCharacter & { used: boolean };
  WentOutOfAction: OfCharacter;
  PlanningCardsSet: OfCharacter & { cards: readonly PlanningCard[] };
  ChildPickedUp: OfCharacter;
  ChildTaken: ByEnemy;
  ChildDropped: { fled: boolean };
  ChildRemoved: object;
  BeaconSet: { count: number };
}

/** Each event's name and fields, which are stored for good. */
export interface Events extends ClaimEvents, MissionEvents, TurnEvents, EnemyEvents, CharacterEvents {}

export type Event<Type extends keyof Events = keyof Events> = EventOf<Events, Type>;

export type Evolvers<Chapter> = EvolversOf<Campaign, Chapter>;

const secrets = ['MotivationDealt', 'SkillCardsDealt', 'PlanningCardDealt', 'PlanningCardPutBack'] as const;
const secretTypes = new Set<keyof Events>(secrets);

export function isSecret(event: Event): event is Event<(typeof secrets)[number]> {
  return secretTypes.has(event.type);
}
