import { assumed } from '@debrief/game';
import type { Commando } from './commandos';
import type { Components } from './components';
import type { BoxId } from './expansions';
import type { Item, Loot } from './items';
import type { DrawSource, PlannedTerrain, SetUp } from './set-up';
import { shippedComponents } from './shipped-box';
import type { SightingCause } from './stealth';
import type { EffectToken, Pile, ReserveToken } from './tokens';
import type { XpCard } from './xp-cards';

export type Terrain = PlannedTerrain & TerrainState;

export const terrainResults = ['won', 'lost'] as const;
export const terrainStatuses = ['ahead', 'in-play', ...terrainResults, 'abandoned'] as const;
export const terrainLogs = ['none', 'partial', 'live', 'key-moments'] as const;
export type TerrainResult = (typeof terrainResults)[number];

/** Who played a terrain. */
export interface TerrainReport {
  /** Those who began it. */
  readonly commandos: readonly Commando[];
  /** Those who joined midway. */
  readonly replacements: readonly Commando[];
  /** Null until the players or a complete log have said. */
  readonly eliminated: readonly Commando[] | null;
}

/** What key moments can do without: tapping every turn, and saying which sightings were a dog's. */
export const skippables = ['turns', 'dogs'] as const;
export type Skippable = (typeof skippables)[number];

/** The players' answer to the closing check. */
export interface LogCheck {
  /** They logged all that the screen asked for, to the end. */
  readonly complete: boolean;
  readonly skipped: readonly Skippable[];
}

export interface TerrainState extends TerrainReport {
  /** A terrain is abandoned when its parallel twin is lost. */
  readonly status: (typeof terrainStatuses)[number];
  /** How it is recorded. `partial` is a result only, with whatever else happened to be logged. */
  readonly log: (typeof terrainLogs)[number];
  readonly check: LogCheck | null;
  /** In key moments, the turn button was tapped at least once. */
  readonly turnsTapped: boolean;
  /** What winning it brought to an end. */
  readonly completed: 'operation' | 'campaign' | null;
  /** The eliminations logged so far. */
  readonly down: readonly Commando[];
  /** How many XP cards each of the team held as it ended, those on its twin included. */
  readonly cardsAfter: Readonly<Partial<Record<Commando, number>>>;
  readonly overrides: number;
  readonly alarm: boolean;
  readonly alarmEverRaised: boolean;
  readonly alarmTurnedOff: boolean;
  readonly objectivesDone: number;
  readonly civiliansHelped: boolean;
  readonly someoneLeft: boolean;
  readonly enemyFell: boolean;
  /** As the players corrected it. It stands in for the card's number, whatever the box says later. */
  readonly entrancesTold: number | null;
  readonly entrancesClosed: number;
  readonly armedTnt: number;
  /** The reinforcements and the equipment on its tiles, as far as they were logged. */
  readonly enemies: readonly ('regular' | 'elite')[];
  readonly loose: readonly (Item | Loot)[];
  /** The danger tokens played on it this turn. */
  readonly inForce: readonly EffectToken[];
  readonly eventCard: EventCard | null;
  /** That card was drawn for a New Direction. */
  readonly redirected: boolean;
}

export interface EventCard {
  readonly pack: BoxId;
  readonly number: number;
}

export interface HeldCard {
  readonly id: string;
  /** The terrain on which a yellow card was used; null while it is face up. */
  readonly usedOn: number | null;
}

/** What a commando carries from one terrain to the next. Its `condition` is its wounds and its uniform. */
export const sheetParts = ['cards', 'items', 'condition'] as const;
export type SheetPart = (typeof sheetParts)[number];

/** A commando of the team, and all that lies on its sheet. */
export interface Figure {
  readonly commando: Commando;
  readonly items: readonly Item[];
  readonly cards: readonly HeldCard[];
  /** Its -1 AP tokens. */
  readonly wounds: number;
  /** Where and when its latest wounds were logged, oldest first, in case one was a slip. */
  readonly woundsLogged: readonly { readonly terrain: number; readonly turn: number | null }[];
  /** Its +1 AP tokens. */
  readonly bonus: number;
  readonly uniform: boolean;
  /** What may have changed on an earlier terrain without being logged. */
  readonly unknown: readonly SheetPart[];
  /** Players have said what it carries on, so its equipment no longer follows from its starting kit. */
  readonly itemsTold: boolean;
  readonly visible: boolean;
  readonly lastSighting: { readonly terrain: number; readonly cause: SightingCause } | null;
  /** Where a live log has it; null when it is on no terrain, or the game is debriefed. */
  readonly terrain: number | null;
  /** It joined during this stage. */
  readonly replacement: boolean;
  readonly spent: number;
  /** Actions beyond its own, good until the end of the turn. */
  readonly extra: number;
  readonly done: boolean;
}

export const phases = ['event', 'commandos', 'reinforcements', 'movement', 'attack'] as const;

export interface Turn {
  readonly turn: number;
  readonly phase: (typeof phases)[number];
  readonly active: Commando | null;
}

export interface Entrance {
  readonly terrain: number;
  readonly entrance: number;
}

export interface ReinforcementStep {
  /** The draws still to make, in order. */
  readonly due: readonly Entrance[];
  readonly drawn: readonly (Entrance & { readonly token: ReserveToken | null })[];
  readonly waiting: readonly { readonly terrain: number; readonly token: EffectToken }[];
  readonly played: readonly { readonly terrain: number; readonly token: EffectToken }[];
}

/** Something that must be settled before anything else is played. */
export type Task = { readonly terrain: number } & Readonly<
  | { kind: 'xp-commando' }
  /** `drawn` are the cards that Debrief knows; `untold` are the decks drawn from at the table. */
  | {
      kind: 'xp-card';
      commando: Commando;
      swap: boolean;
      danger: boolean;
      drawn: readonly string[];
      untold: readonly XpCard['colour'][];
    }
  | { kind: 'stealth-check'; commando: Commando; dice: number; dog: boolean }
  | { kind: 'jam'; commando: Commando }
  | { kind: 'flee' }
>;

export interface MedalCards {
  readonly medal: number;
  readonly cards: readonly (XpCard & { readonly id: string })[];
  /** The last terrain won when they joined; null if none was. */
  readonly after: number | null;
  readonly place: 'shuffled' | 'on-top';
  /** The squad no longer has the medal. A card that a commando holds stays with it. */
  readonly withdrawn: boolean;
}

/**
 * Decks and reserves are not stored. Each is the box's count less what is known to be elsewhere, so nothing can be in
 * two places, and a count can be corrected midway.
 */
export interface Campaign {
  readonly setUp: SetUp;
  readonly components: Components;
  readonly status: 'playing' | 'won' | 'lost' | 'abandoned';
  /** In the order of the route. */
  readonly terrains: readonly Terrain[];
  readonly lastWon: number | null;
  readonly team: readonly Figure[];
  readonly fallen: readonly Commando[];
  readonly live: Turn | null;
  /** Set while key moments are being recorded. */
  readonly keyMoments: Pick<Turn, 'turn'> | null;
  readonly step: ReinforcementStep | null;
  readonly tasks: readonly Task[];
  readonly digital: readonly DrawSource[];
  readonly draws: Readonly<Partial<Record<DrawSource, number>>>;
  readonly medalCards: readonly MedalCards[];
  /** The XP cards whose place in a deck is known, each list in drawing order, and Lone Wolf cards out of the game. */
  readonly xp: {
    readonly top: readonly string[];
    readonly bottom: readonly string[];
    readonly aside: readonly string[];
  };
  readonly tokens: {
    /** In the enemy reserve, and seen by nobody. */
    readonly unseen: Readonly<Record<Pile, number>>;
    /** In the enemy reserve again, after an earlier terrain. */
    readonly returned: readonly EffectToken[];
    readonly aside: readonly EffectToken[];
    readonly blanksDrawn: number;
    /** The operations before which 3 danger tokens were added. */
    readonly endangered: readonly string[];
  };
  readonly equipment: { readonly discard: readonly Loot[]; readonly fleeTokens: number };
  readonly eventDiscard: readonly EventCard[];
  /** The Lone Wolf's picks that are still to be made. */
  readonly picks: { readonly cards: number; readonly equipment: number };
}

export const initialState: Campaign = {
  setUp: {
    terrain: null,
    operations: [],
    modes: [],
    commandos: [],
    expansion: 'none',
    veteran: false,
    modifiers: [],
    digital: [],
    ssTokens: 0,
    meantFor: assumed(0),
    plan: [],
    route: [],
    overridden: false,
  },
  components: shippedComponents,
  status: 'playing',
  terrains: [],
  lastWon: null,
  team: [],
  fallen: [],
  live: null,
  keyMoments: null,
  step: null,
  tasks: [],
  digital: [],
  draws: {},
  medalCards: [],
  xp: { top: [], bottom: [], aside: [] },
  tokens: { unseen: { danger: 0, luck: 0 }, returned: [], aside: [], blanksDrawn: 0, endangered: [] },
  equipment: { discard: [], fleeTokens: 0 },
  eventDiscard: [],
  picks: { cards: 0, equipment: 0 },
};

export type TaskOf<Kind extends Task['kind']> = Extract<Task, { kind: Kind }>;
