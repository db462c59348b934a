import { assumed, type Message } from '@debrief/game';
import type { XpCard } from '../box/box';
import type { Commando } from '../commandos/commandos';
import { say } from '../locales/say';
import type { PlannedOperation, PlannedTerrain, SetUp } from '../set-up/set-up';

/** Who played a terrain. */
export interface Report {
  /** Those who began it. */
  readonly commandos: readonly Commando[];
  /** Those who joined midway. */
  readonly replacements: readonly Commando[];
  /** Null when the players did not say. */
  readonly eliminated: readonly Commando[] | null;
}

export interface TerrainPlay extends Report {
  /** A terrain is abandoned when its parallel twin is lost. */
  readonly status: 'ahead' | 'in-play' | 'won' | 'lost' | 'abandoned';
  /** The whole team as this terrain ended, those on its twin included. */
  readonly teamAfter: readonly Commando[];
  /** What winning it brought to an end. */
  readonly completed: 'operation' | 'campaign' | null;
}

export interface MedalCards {
  readonly medal: number;
  readonly cards: readonly XpCard[];
  /** The last terrain won when they joined; null if they were there from the start. */
  readonly after: number | null;
}

export interface Campaign {
  readonly setUp: SetUp;
  readonly status: 'playing' | 'won' | 'lost';
  /** In the order of the route. */
  readonly terrains: readonly TerrainPlay[];
  readonly lastWon: number | null;
  readonly team: readonly Commando[];
  readonly fallen: readonly Commando[];
  readonly medalCards: readonly MedalCards[];
}

export const unstarted: Campaign = {
  setUp: {
    terrain: null,
    operations: [],
    modes: [],
    commandos: [],
    expansion: 'none',
    veteran: false,
    modifiers: [],
    meantFor: assumed(0),
    plan: [],
    route: [],
  },
  status: 'playing',
  terrains: [],
  lastWon: null,
  team: [],
  fallen: [],
  medalCards: [],
};

export type Terrain = PlannedTerrain & TerrainPlay;

export function terrainOf({ setUp, terrains }: Campaign, number: number): Terrain | undefined {
  const [planned, play] = [setUp.route[number - 1], terrains[number - 1]];
  return planned && play && { ...planned, ...play };
}

export function terrainsOf(state: Campaign): Terrain[] {
  return state.setUp.route.flatMap(({ number }) => terrainOf(state, number) ?? []);
}

export function terrainsInPlay(state: Campaign): Terrain[] {
  return state.terrains.flatMap(({ status }, index) => (status === 'in-play' && terrainOf(state, index + 1)) || []);
}

export function isParallel({ route }: SetUp, terrain: PlannedTerrain): boolean {
  return route.some(({ stage, number }) => stage === terrain.stage && number !== terrain.number);
}

export function operationOf({ plan }: SetUp, terrain: PlannedTerrain): PlannedOperation | undefined {
  return plan.find(({ id }) => id === terrain.operation);
}

export function terrainName({ setUp }: Campaign, number: number): Message {
  const terrain = setUp.route[number - 1];
  const operation = terrain && operationOf(setUp, terrain);
  if (!operation) return say('vs.name.as-is', { name: terrain?.name ?? '' });
  if (terrain.name === null) return say('vs.name.unnamed-terrain', { operation: operation.name, place: terrain.place });
  return say('vs.name.named-terrain', { operation: operation.name, name: terrain.name });
}
