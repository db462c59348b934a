import { claimEvents, event, type EventOf, type EvolversOf, type FieldsOf } from '@debrief/game';
import type { Box, PlanningCard, Threat, TriggeredAbility } from './box';
import type { Character } from './characters';
import type { Choices, DrawSource, Result } from './missions';
import type { Activation, Campaign, Motivation, SlotCard, SlotId, Task, Turn } from './state';

/** Every event that a challenge watches names its mission. */
interface InMission {
  mission: number;
}
interface AtSeat {
  seat: number;
}
interface OfCharacter {
  character: Character;
}
/** `name` is the enemy's, since the enemy may have left the board when the moment is read. */
interface ByEnemy {
  enemy: number;
  name: string;
}

const missionEvents = {
  /** With `partly`, a deck in play kept its cards. */
  BoxAdopted: event<{ box: Partial<Box>; partly?: true }>(),
  MissionSetUp: event<InMission & { choices: Choices; members: readonly (string | null)[] }>('set-up'),
  LiveLogBegan: event<InMission>('set-up'),
  LiveLogDropped: event<InMission>('set-up'),
  /** Debrief draws from these decks no more, until the next mission. */
  TableDrawsBegan: event<InMission & { decks: readonly DrawSource[] }>('set-up'),
  /** These two are key moments, noted without a live log. */
  AtStDefeated: event<InMission>('enemy-down'),
  MudhornMoved: event<InMission & { onBoard: boolean }>('enemy'),
  MissionEnded: event<InMission & { result: Result }>('result'),
  Overridden: event<InMission & { rules: readonly string[]; note: string | null }>('override'),
  /** With `newDeal`, the seat's hidden cards go back to their decks, unseen. With `samePlayer`, only the id is new. */
  SeatTaken: event<AtSeat & { member: string | null; newDeal?: true; samePlayer?: true }>('set-up'),
  /** Before the new deal with which a squad arrives in another home. */
  HiddenCardsReturned: event(),
  MotivationDealt: event<AtSeat & { card: Motivation }>(),
  MotivationsHandled: event<{ how: 'dealt' | 'entered'; seat: number | null }>('set-up'),
  /** It names the mission only if that is an earlier one. */
  MotivationShown: event<AtSeat & { card: Motivation; earlier?: number }>('card'),
  /** Counts a digital draw. */
  Drew: event<{ source: string }>(),
  TasksAdded: event<{ tasks: readonly Task[] }>(),
  TaskDone: event(),
};

/** What follows from the slot that a card names, where it names one. */
export interface SlotMatch {
  /** Its bonus icon is this slot's. */
  bonus?: true;
  /** For a tactical card: its ability names this slot. */
  abilityWorks?: boolean;
}

export const turnEvents = {
  TurnBegan: event<AtSeat & { turn: number; step: Turn['step'] }>('turn'),
  StepBegan: event<{ step: Turn['step'] }>(),
  CardPlayed: event<
    AtSeat & Omit<SlotCard, 'id'> & SlotMatch & { slot: SlotId; card: string | null; additional: boolean }
  >('card'),
  ActionWaived: event(),
  SlotDisrupted: event<{ slot: SlotId; count: number }>('enemy'),
  SlotRemoved: event<{ slot: SlotId }>(),
  CrisisResolved: event<{ option: number | null }>('draw'),
  EventBegan: event<{ slot: SlotId; card: number | null; you: Character | null }>('draw'),
  YouChosen: event<OfCharacter>('draw'),
  EventResolved: event<{ slot: SlotId }>('draw'),
  EventDeckShuffled: event(),
  SkillCardsDealt: event<AtSeat & { cards: readonly string[] }>(),
  HandRefilled: event<AtSeat & { child: boolean }>(),
  SkillDeckShuffled: event<{ owners: readonly (Character | 'child')[] }>(),
  PlanningCardDealt: event<{ card: PlanningCard; fromTop: boolean }>(),
  PlanningCardPutBack: event<{ card: PlanningCard }>(),
  /** `discarded` is empty for cards drawn at the table. */
  Planned: event<OfCharacter & { kept: PlanningCard | null; discarded: readonly PlanningCard[] }>('card'),
  PlanningCardUsed: event<OfCharacter & { card: PlanningCard }>('card'),
  PlanningDeckShuffled: event(),
};

type EnemyRemoval = InMission & ByEnemy & { role: Threat['role']; defeated: boolean };

export const enemyEvents = {
  EnemyRevealed: event<InMission & ByEnemy & { threat: Threat }>('enemy'),
  /** Its token was corrected in the box. */
  EnemyCorrected: event<InMission & ByEnemy & { threat: Threat; formerRole: Threat['role'] }>(),
  EnemyMoved: event<
    ByEnemy & {
      how: 'nearest' | 'hunting' | 'warlord' | 'mobilized' | 'intel' | 'effect';
      prey: readonly Character[];
      fast?: true;
    }
  >('enemy'),
  /** It would have moved or attacked. */
  EnemyStalled: event<ByEnemy & { instead: Activation }>('enemy'),
  EnemyAttacked: event<
    ByEnemy & {
      targets: readonly Character[];
      why: 'nearest' | 'weakest' | 'weakest-out-of-range' | 'barrage';
    }
  >('enemy'),
  EnemyAbilityTriggered: event<ByEnemy & OfCharacter & { ability: TriggeredAbility | 'parting-blow' }>('enemy'),
  EnemyDisrupted: event<ByEnemy & { count: number }>('attack'),
  /** The card is null when it was discarded at the table, and was no Defend. */
  ToughTried: event<ByEnemy & { card: PlanningCard | null; fromTop: boolean; blocked: boolean }>('attack'),
  /** With `duel`, whoever dealt it draws a Duel card. */
  EnemyDamaged: event<ByEnemy & { count: number; duel?: true }>('attack'),
  EnemyRemoved: event<EnemyRemoval>('enemy-down'),
  /** Takes back an `EnemyRemoved` that rested on a wrong token. */
  EnemyReturned: event<EnemyRemoval>(),
};

export const characterEvents = {
  CharacterDamaged: event<OfCharacter & { count: number }>('wound'),
  CharacterHealed: event<OfCharacter & { count: number }>('healing'),
  DamageBlocked: event<OfCharacter>('healing'),
  CharacterDefeated: event<OfCharacter>('elimination'),
  AbilityTurned: event<OfCharacter & { used: boolean }>('card'),
  WentOutOfAction: event<OfCharacter>('elimination'),
  PlanningCardsSet: event<OfCharacter & { cards: readonly PlanningCard[] }>('card'),
  ChildPickedUp: event<OfCharacter>('objective'),
  ChildTaken: event<ByEnemy>('objective'),
  ChildDropped: event<{ fled: boolean }>('objective'),
  ChildRemoved: event(),
  BeaconSet: event<{ count: number }>('objective'),
};

/** Each event's name and fields, which are stored for good, and its kind in the history. */
export const events = { ...claimEvents, ...missionEvents, ...turnEvents, ...enemyEvents, ...characterEvents };
export type Events = FieldsOf<typeof events>;

export type Event<Type extends keyof Events = keyof Events> = EventOf<Events, Type>;

export type Evolvers<Chapter> = EvolversOf<Campaign, Chapter>;

const secrets = ['MotivationDealt', 'SkillCardsDealt', 'PlanningCardDealt', 'PlanningCardPutBack'] as const;
const secretTypes = new Set<keyof Events>(secrets);

export function isSecret(stored: Event): stored is Event<(typeof secrets)[number]> {
  return secretTypes.has(stored.type);
}
