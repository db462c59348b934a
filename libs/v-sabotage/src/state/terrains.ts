import type { Message } from '@debrief/game';
import { say } from '../locales/say';
import { humans, type Commando } from '../model/commandos';
import { layoutKey, layoutOf, operationTerrainName, type TerrainCounts } from '../model/layouts';
import type { PlannedOperation, PlannedTerrain, SetUp } from '../model/set-up';
import type { Campaign, Terrain, TerrainState } from '../model/state';
import { figuresOn } from './figures';

const SHORT_NAME = 24;

export function terrainOf({ terrains }: Campaign, number: number): Terrain | undefined {
  return terrains[number - 1];
}

export function numbersInPlay(state: Campaign): number[] {
  return terrainsInPlay(state).map(({ number }) => number);
}

export function terrainsInPlay({ terrains }: Campaign): Terrain[] {
  return terrains.filter(({ status }) => status === 'in-play');
}

/** Nothing is played yet on the terrains in play, or on their twin. */
export function isStageUnplayed(state: Campaign): boolean {
  const [first] = terrainsInPlay(state);
  return state.terrains.every(({ stage, log }) => stage !== first?.stage || log === 'none');
}

export function withTerrain(
  state: Campaign,
  number: number,
  change: (current: TerrainState) => Partial<TerrainState>,
): Campaign {
  const terrain = terrainOf(state, number);
  return terrain ? { ...state, terrains: state.terrains.with(number - 1, { ...terrain, ...change(terrain) }) } : state;
}

export function isParallel({ route }: SetUp, terrain: PlannedTerrain): boolean {
  return route.some(({ stage, number }) => stage === terrain.stage && number !== terrain.number);
}

export function operationOf({ plan }: SetUp, terrain: PlannedTerrain): PlannedOperation | undefined {
  return plan.find(({ id }) => id === terrain.operation);
}

/** As printed on its card. */
export function terrainCounts({ components }: Campaign, terrain: PlannedTerrain): TerrainCounts {
  return layoutOf(components, layoutKey(terrain), terrain.meantFor);
}

/** vs.crowding. Gander does not count, and an assumed headcount decides nothing. */
export function isCrowded(state: Campaign, terrain: PlannedTerrain, present: readonly Commando[]): boolean {
  const { value, source } = terrainCounts(state, terrain).commandos;
  return source !== 'assumed' && humans(present).length > value;
}

export function openEntrances(state: Campaign, terrain: Terrain): number {
  return Math.max(
    0,
    (terrain.entrancesTold ?? terrainCounts(state, terrain).entrances.value) - terrain.entrancesClosed,
  );
}

export function terrainName({ setUp }: Campaign, number: number): Message {
  const terrain = setUp.route[number - 1];
  const operation = terrain && operationOf(setUp, terrain);
  if (terrain?.name === '') return say('vs.logbook.unknown');
  if (!operation) return say('vs.name.as-is', { name: terrain?.name ?? '' });
  return operationTerrainName(operation.name, terrain.place, terrain.name);
}

/** For a button. A long name loses its middle, since twins tend to differ at one end. */
export function shortTerrainName(state: Campaign, number: number): Message {
  const { name, place } = state.setUp.route[number - 1] ?? {};
  if (!name) return name === null && place ? say('vs.name.terrain', { place }) : terrainName(state, number);
  const letters = Array.from(name);
  const shown =
    letters.length > SHORT_NAME ? [...letters.slice(0, SHORT_NAME - 9), '…', ...letters.slice(-8)] : letters;
  return say('vs.name.as-is', { name: shown.join('') });
}

export function campaignTitle(state: Campaign): Message {
  const { plan } = state.setUp;
  return plan.length ? say('vs.name.as-is', { name: plan.map(({ name }) => name) }) : terrainName(state, 1);
}

export function allObjectivesDone(state: Campaign, terrain: Terrain): boolean {
  return terrain.objectivesDone >= terrainCounts(state, terrain).objectives.value;
}

/** Its objectives are done, someone has left it, and a live log has nobody on it any more. */
export function isDoneAndEmpty(state: Campaign, terrain: Terrain): boolean {
  const empty = state.live !== null && !figuresOn(state, terrain.number).length;
  return empty && terrain.someoneLeft && allObjectivesDone(state, terrain);
}
