import { claimEvents, event, type EventOf, type EvolversOf, type FieldsOf } from '@debrief/game';
import type { Commando } from './commandos';
import type { Components } from './components';
import type { EliminationCause, Gear, Item, Loot, Weapon } from './items';
import type { DrawSource, SetUp } from './set-up';
import type { Campaign, EventCard, LogCheck, MedalCards, SheetPart, TerrainReport, Turn } from './state';
import type { SightingCause, Tile } from './stealth';
import type { EffectToken, Pile, ReserveToken } from './tokens';
import type { XpCard } from './xp-cards';

export interface OnTerrain {
  terrain: number;
}

export interface ByCommando extends OnTerrain {
  commando: Commando;
}

export const campaignEvents = {
  CampaignSetUp: event<{ setUp: SetUp; components: Components }>('set-up'),
  BoxAdopted: event<{ components: Partial<Components> }>('set-up'),
  /** The terrains after the first `kept` are laid out anew. `terrain` is the last one won, if that reopens it. */
  RouteChanged: event<OnTerrain & Pick<SetUp, 'plan' | 'route'> & Partial<Pick<SetUp, 'meantFor'>> & { kept: number }>(
    'set-up',
  ),
  TerrainBegan: event<OnTerrain>('set-up'),
  /** It joins a stage that is under way. Those `waiting` are taken off the other terrain, to enter either. */
  TwinBegan: event<OnTerrain & { waiting: readonly Commando[] }>('set-up'),
  ObjectiveAdvanced: event<OnTerrain>('objective'),
  ObjectiveCompleted: event<OnTerrain>('objective'),
  CiviliansHelped: event<OnTerrain>('objective'),
  TerrainWon: event<OnTerrain & TerrainReport>('result'),
  TerrainLost: event<OnTerrain & TerrainReport>('result'),
  /** Closes a won terrain again, after eliminations that its report had left out. */
  CasualtiesReported: event<OnTerrain & Pick<TerrainReport, 'eliminated'>>(),
  TerrainAbandoned: event<OnTerrain>('result'),
  OperationWon: event<OnTerrain & { operation: string }>('result'),
  CampaignWon: event<OnTerrain>('result'),
  CampaignLost: event<OnTerrain>('result'),
};

export const commandoEvents = {
  CommandoJoined: event<ByCommando & { midway: boolean; items: readonly Item[] }>('set-up'),
  CommandoEntered: event<ByCommando>('move'),
  CommandoLeft: event<ByCommando & { turn: number }>('move'),
  Wounded: event<ByCommando & { critical: boolean }>('wound'),
  /** `rescued` from critical condition. */
  Healed: event<ByCommando & { count: number; rescued: boolean; turn: number }>('healing'),
  CommandoEliminated: event<ByCommando>('elimination'),
};

export const drawEvents = {
  DrawsChosen: event<{ digital: readonly DrawSource[] }>('set-up'),
  /** Counts a digital draw. The next event tells what came. */
  Drew: event<{ source: DrawSource }>(),
  DiceRolled: event<{ blue: readonly number[]; red: readonly number[] }>('draw'),
  /** The card is null when it was drawn at the table. */
  EventCardDrawn: event<{ terrain: number; card: EventCard | null; forDirection: boolean }>('draw'),
  EventDeckShuffled: event(),
};

export type ItemPlace = 'tile' | 'reserve' | 'discard';

export const equipmentEvents = {
  ItemGained: event<ByCommando & { item: Item; from: ItemPlace; pick: boolean }>('equipment'),
  /** An `armed` charge or a `worn` uniform stays out of the discard. */
  ItemLost: event<ByCommando & { item: Item; to: ItemPlace | 'armed' | 'worn'; used: boolean }>('equipment'),
  ItemUsed: event<ByCommando & { item: Gear }>('equipment'),
  Shot: event<ByCommando & { item: Weapon | 'mg42-nest' }>('attack'),
  FoughtInCloseCombat: event<ByCommando>('attack'),
  TntDetonated: event<ByCommando>('attack'),
  UniformPutOn: event<ByCommando>('equipment'),
  UniformLost: event<ByCommando>('equipment'),
  /** `loot` tells whether each left an equipment token. */
  EnemiesEliminated: event<{
    terrain: number;
    count: number;
    cause: EliminationCause;
    nest: number;
    turn: number;
    loot: boolean;
  }>('enemy-down'),
  LootDrawn: event<{ terrain: number; item: Loot }>('equipment'),
  EquipmentShuffled: event(),
  FleeTokenDiscarded: event<{ terrain: number; asked: boolean }>('equipment'),
};

export type Counter =
  | 'wounds'
  | 'bonusTokens'
  | 'actionPoints'
  | 'objectivesDone'
  | 'entrances'
  | 'armedTnt'
  | 'turn'
  | 'dangerTokens'
  | 'luckTokens';

/** Something that was logged but never happened. `dog` is a sighting by a dog, of a commando other than Gander. */
export type Slip = 'wound' | 'sighting' | 'dog' | 'alarm';

export const overrideEvents = {
  /** `rules` are those that it passed: none when it set values. */
  Overridden: event<{ terrain: number; rules: readonly string[]; note: string | null }>('override'),
  ValueSet: event<{ terrain: number; commando: Commando | null; counter: Counter; count: number }>('override'),
  /** Challenges forget the latest such thing on `terrain`. Other events put the values right. A wound has its `turn`. */
  SlipStruck: event<{ terrain: number; commando: Commando | null; slip: Slip; turn?: number | null }>('override'),
};

export const reinforcementEvents = {
  TokensAdded: event<{ pile: Pile; count: number }>('enemy'),
  OperationEndangered: event<{ operation: string }>(),
  TokensReturned: event<{ count: number }>('enemy'),
  /** `extra` ones come of a danger token. `mp40` tells whether Mausers are to become MP40s. */
  ReinforcementsCalled: event<OnTerrain & { entrances: number; each: number; extra: boolean; mp40: boolean }>('enemy'),
  /** The token is null when the reserve had no enemy left. */
  TokenDrawn: event<OnTerrain & { entrance: number; token: ReserveToken | null; faceDown: boolean }>('enemy'),
  /** The draws still due were made at the table, and brought no danger or luck token. `only` names one terrain's. */
  ReinforcementsPlaced: event<{ only?: number }>('enemy'),
  ReinforcementsEnded: event(),
  TokenPlayed: event<OnTerrain & { token: EffectToken }>('enemy'),
  JamCheckDue: event<ByCommando>(),
  JamChecked: event<ByCommando & { dice: readonly number[]; jammed: boolean }>('equipment'),
  EnemiesWithdrawn: event<OnTerrain & { count: number }>('enemy'),
  EntranceClosed: event<OnTerrain>('enemy'),
  FleeTokenAdded: event<OnTerrain & { place: 'reserve' | 'discard' }>('equipment'),
};

export const stealthEvents = {
  Moved: event<ByCommando & { tile: Tile; inUniform: boolean }>('move'),
  StealthCheckDue: event<ByCommando & { count: number; dog: boolean }>('stealth'),
  /** `dice` is empty when players told only the outcome. */
  StealthChecked: event<ByCommando & { dice: readonly number[]; seen: boolean }>('stealth'),
  BecameVisible: event<ByCommando & { cause: SightingCause }>('stealth'),
  BecameStealthy: event<ByCommando>('stealth'),
  AlarmRaised: event<{ terrain: number; cause: 'seen' | 'crowding' | 'override' | 'other' }>('stealth'),
  AlarmTurnedOff: event<{ terrain: number; cause: 'commando' | 'luck' | 'override' }>('stealth'),
};

export const recordingEvents = {
  LiveLogBegan: event<OnTerrain>('set-up'),
  LiveLogDropped: event<OnTerrain>('set-up'),
  KeyMomentsBegan: event<OnTerrain>('set-up'),
  /** A live log goes on as key moments. */
  LiveLogThinned: event<OnTerrain & { turn: number }>('set-up'),
  LogChecked: event<OnTerrain & LogCheck>('result'),
  /** Players said what a commando carries on. Other events set the values. */
  CarryOverTold: event<{ commando: Commando; parts: readonly SheetPart[] }>('set-up'),
};

export const turnEvents = {
  /** One for each terrain in play. */
  TurnBegan: event<{ terrain: number; turn: number }>('turn'),
  PhaseBegan: event<{ phase: Turn['phase'] }>(),
  /** In its `ownTurn` the commando becomes the active one, which ends the turn of the one before. */
  PointsSpent: event<{ commando: Commando; points: number; extra: number; ownTurn: boolean }>(),
  TurnEnded: event<{ commando: Commando }>(),
  BonusGained: event<ByCommando & { banked: boolean }>('equipment'),
  BonusSpent: event<ByCommando>('equipment'),
  ExtraActionGained: event<ByCommando>('card'),
  TrapDoorUnlocked: event<ByCommando>('move'),
};

export const xpEvents = {
  XpEarned: event<{ terrain: number }>(),
  /** `danger` tells whether a token went into the reserve first. */
  XpCardsDrawn: event<
    ByCommando & {
      swap: boolean;
      danger: boolean;
      drawn: readonly string[];
      untold: readonly XpCard['colour'][];
    }
  >('card'),
  /** Ends a draw. The cards `under` were not kept. */
  XpDrawEnded: event<{ terrain: number; under: readonly string[]; declined: boolean }>('card'),
  XpCardGained: event<ByCommando & { card: string; pick: boolean }>('card'),
  XpCardGivenUp: event<ByCommando & { card: string }>('card'),
  XpCardPlayed: event<ByCommando & { card: string; turnsFaceDown: boolean }>('card'),
  XpCardTurned: event<ByCommando & { card: string; faceDown: boolean }>('card'),
  WolfPicksGranted: event<Campaign['picks']>(),
  MedalCardsAdded: event<Pick<MedalCards, 'medal' | 'cards' | 'place'>>('medal'),
  MedalCardsCorrected: event<Pick<MedalCards, 'medal' | 'cards'>>('medal'),
  MedalCardsRemoved: event<{ medal: number }>('medal'),
};

/**
 * Each event's name and fields, which are stored for good, and its kind in the history. An event with a `terrain`
 * belongs to that terrain's span; terrain 0 is the campaign as a whole.
 */
export const events = {
  ...claimEvents,
  ...campaignEvents,
  ...commandoEvents,
  ...drawEvents,
  ...equipmentEvents,
  ...overrideEvents,
  ...recordingEvents,
  ...reinforcementEvents,
  ...stealthEvents,
  ...turnEvents,
  ...xpEvents,
};
export type Events = FieldsOf<typeof events>;

export type Event<Type extends keyof Events = keyof Events> = EventOf<Events, Type>;

export type Evolvers<Chapter> = EvolversOf<Campaign, Chapter>;
