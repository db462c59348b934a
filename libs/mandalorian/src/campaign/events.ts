import type { ClaimEvents, EventOf, EvolversOf } from '@debrief/game';
import type { Box } from '../box/box';
import type { Character } from '../characters/characters';
import type { CharacterEvents } from '../characters/events';
import type { EnemyEvents } from '../enemies/events';
import type { Choices, Result } from '../set-up/missions';
import type { TurnEvents } from '../turn/events';
import type { Campaign, Motivation, Task } from './campaign';

/** The events that challenges watch name their mission. */
export interface In {
  mission: number;
}
export interface At {
  seat: number;
}
export interface Of {
  character: Character;
}
/** `name` is the enemy's, since it may be gone by the time that the moment is read. */
export interface By {
  enemy: number;
  name: string;
}

interface MissionEvents {
  /** With `partly`, a deck in play kept its cards. */
  BoxAdopted: { box: Partial<Box>; partly?: true };
  MissionSetUp: In & { choices: Choices; members: readonly (string | null)[] };
  LiveLogBegan: In;
  LiveLogDropped: In;
  MissionEnded: In & { result: Result };
  Overridden: In & { rules: readonly string[]; note: string | null };
  /** With `newDeal`, the seat's hidden cards go back to their decks, unseen. */
  SeatTaken: At & { member: string | null; newDeal?: true };
  MotivationDealt: At & { card: Motivation };
  MotivationsHandled: { how: 'dealt' | 'entered'; seat: number | null };
  /** It names the mission only if that is an earlier one. */
  MotivationShown: At & { card: Motivation; earlier?: number };
  /** Counts a digital draw. */
  Drew: { source: string };
  TasksAdded: { tasks: readonly Task[] };
  TaskDone: object;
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
