import type { ClaimEvents, EventOf, EvolversOf } from '@debrief/game';
import type { Commando } from './commandos';
import type { Components } from './components';
import type { EliminationCause, Gear, Item, Loot, Weapon } from './items';
import type { DrawSource, SetUp } from './set-up';
import type { Campaign, EventCard, MedalCards, TerrainReport, Turn } from './state';
import type { SightingCause, Tile } from './stealth';
import type { EffectToken, Pile, ReserveToken } from './tokens';
import type { XpCard } from './xp-cards';

export interface OnTerrain {
  terrain: number;
}

export interface ByCommando {
  terrain: number;
  commando: Commando;
}

export interface CampaignEvents {
  CampaignSetUp: { setUp: SetUp; components: Components };
  BoxAdopted: { components: Partial<Components> };
  /** The terrains after the first `kept` are laid out anew. `terrain` is the last one won, if that reopens it. */
  RouteChanged: OnTerrain & Pick<SetUp, 'plan' | 'route'> & Partial<Pick<SetUp, 'meantFor'>> & { kept: number };
  TerrainBegan: OnTerrain;
  /** It joins a stage that is under way. Those `waiting` are taken off the other terrain, to enter either. */
  TwinBegan: OnTerrain & { waiting: readonly Commando[] };
  ObjectiveAdvanced: OnTerrain;
  ObjectiveCompleted: OnTerrain;
  CiviliansHelped: OnTerrain;
  TerrainWon: OnTerrain & TerrainReport;
  TerrainLost: OnTerrain & TerrainReport;
  /** Closes a won terrain again, after eliminations that its report had left out. */
  CasualtiesReported: OnTerrain & Pick<TerrainReport, 'eliminated'>;
  TerrainAbandoned: OnTerrain;
  OperationWon: OnTerrain & { operation: string };
  CampaignWon: OnTerrain;
  CampaignLost: OnTerrain;
}

export interface CommandoEvents {
  CommandoJoined: ByCommando & { midway: boolean; items: readonly Item[] };
  CommandoEntered: ByCommando;
  CommandoLeft: ByCommando & { turn: number };
  Wounded: ByCommando & { critical: boolean };
  /** `rescued` from critical condition. */
  Healed: ByCommando & { count: number; rescued: boolean; turn: number };
  CommandoEliminated: ByCommando;
}

export interface DrawEvents {
  DrawsChosen: { digital: readonly DrawSource[] };
  /** Counts a digital draw. The next event tells what came. */
  Drew: { source: DrawSource };
  DiceRolled: { blue: readonly number[]; red: readonly number[] };
  /** The card is null when it was drawn at the table. */
  EventCardDrawn: { terrain: number; card: EventCard | null; forDirection: boolean };
  EventDeckShuffled: object;
}

export type ItemPlace = 'tile' | 'reserve' | 'discard';

export interface EquipmentEvents {
  ItemGained: ByCommando & { item: Item; from: ItemPlace; pick: boolean };
  /** An `armed` charge or a `worn` uniform stays out of the discard. */
  ItemLost: ByCommando & { item: Item; to: ItemPlace | 'armed' | 'worn'; used: boolean };
  ItemUsed: ByCommando & { item: Gear };
  Shot: ByCommando & { item: Weapon | 'mg42-nest' };
  FoughtInCloseCombat: ByCommando;
  TntDetonated: ByCommando;
  UniformPutOn: ByCommando;
  UniformLost: ByCommando;
  /** `loot` tells whether each left an equipment token. */
  EnemiesEliminated: {
    terrain: number;
    count: number;
    cause: EliminationCause;
    nest: number;
    turn: number;
    loot: boolean;
  };
  LootDrawn: { terrain: number; item: Loot };
  EquipmentShuffled: object;
  FleeTokenDiscarded: { terrain: number; asked: boolean };
}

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

export interface OverrideEvents {
  /** `rules` are those that it passed: none when it set values. */
  Overridden: { terrain: number; rules: readonly string[]; note: string | null };
  ValueSet: { terrain: number; commando: Commando | null; counter: Counter; count: number };
  /** Challenges forget the latest such thing on `terrain`. Other events put the values right. A wound has its `turn`. */
  SlipStruck: { terrain: number; commando: Commando | null; slip: Slip; turn?: number | null };
}

export interface ReinforcementEvents {
  TokensAdded: { pile: Pile; count: number };
  OperationEndangered: { operation: string };
  TokensReturned: { count: number };
  /** `extra` ones come of a danger token. `mp40` tells whether Mausers are to become MP40s. */
  ReinforcementsCalled: OnTerrain & { entrances: number; each: number; extra: boolean; mp40: boolean };
  /** The token is null when the reserve had no enemy left. */
  TokenDrawn: OnTerrain & { entrance: number; token: ReserveToken | null; faceDown: boolean };
  /** The draws still due were made at the table, and brought no danger or luck token. `only` names one terrain's. */
  ReinforcementsPlaced: { only?: number };
  ReinforcementsEnded: object;
  TokenPlayed: OnTerrain & { token: EffectToken };
  JamCheckDue: ByCommando;
  JamChecked: ByCommando & { dice: readonly number[]; jammed: boolean };
  EnemiesWithdrawn: OnTerrain & { count: number };
  EntranceClosed: OnTerrain;
  FleeTokenAdded: OnTerrain & { place: 'reserve' | 'discard' };
}

export interface StealthEvents {
  Moved: ByCommando & { tile: Tile; inUniform: boolean };
  StealthCheckDue: ByCommando & { count: number; dog: boolean };
  /** `dice` is empty when players told only the outcome. */
  StealthChecked: ByCommando & { dice: readonly number[]; seen: boolean };
  BecameVisible: ByCommando & { cause: SightingCause };
  BecameStealthy: ByCommando;
  AlarmRaised: { terrain: number; cause: 'seen' | 'crowding' | 'override' };
  AlarmTurnedOff: { terrain: number; cause: 'commando' | 'luck' | 'override' };
}

export interface TurnEvents {
  LiveLogBegan: { terrain: number };
  LiveLogDropped: { terrain: number };
  /** One for each terrain in play. */
  TurnBegan: { terrain: number; turn: number };
  PhaseBegan: { phase: Turn['phase'] };
  /** In its `ownTurn` the commando becomes the active one, which ends the turn of the one before. */
  PointsSpent: { commando: Commando; points: number; extra: number; ownTurn: boolean };
  TurnEnded: { commando: Commando };
  BonusGained: ByCommando & { banked: boolean };
  BonusSpent: ByCommando;
  ExtraActionGained: ByCommando;
  TrapDoorUnlocked: ByCommando;
}

export interface XpEvents {
  XpEarned: { terrain: number };
  /** `danger` tells whether a token went into the reserve first. */
  XpCardsDrawn: ByCommando & {
    swap: boolean;
    danger: boolean;
    drawn: readonly string[];
    untold: readonly XpCard['colour'][];
  };
  /** Ends a draw. The cards `under` were not kept. */
  XpDrawEnded: { terrain: number; under: readonly string[]; declined: boolean };
  XpCardGained: ByCommando & { card: string; pick: boolean };
  XpCardGivenUp: ByCommando & { card: string };
  XpCardPlayed: ByCommando & { card: string; turnsFaceDown: boolean };
  XpCardTurned: ByCommando & { card: string; faceDown: boolean };
  WolfPicksGranted: Campaign['picks'];
  MedalCardsAdded: Pick<MedalCards, 'medal' | 'cards' | 'place'>;
  MedalCardsCorrected: Pick<MedalCards, 'medal' | 'cards'>;
  MedalCardsRemoved: { medal: number };
}

/**
 * Each event's name and fields, which are stored for good. An event with a `terrain` belongs to that terrain's span;
 * terrain 0 is the campaign as a whole.
 */
export interface Events
  extends
    ClaimEvents,
    CampaignEvents,
    CommandoEvents,
    DrawEvents,
    EquipmentEvents,
    OverrideEvents,
    ReinforcementEvents,
    StealthEvents,
    TurnEvents,
    XpEvents {}

export type Event<Type extends keyof Events = keyof Events> = EventOf<Events, Type>;

export type Evolvers<Chapter> = EvolversOf<Campaign, Chapter>;
