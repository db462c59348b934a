import { invalid, notFound, refuse, violation, type Message } from '@debrief/game';
import { layoutKey } from '../box/components';
import { layoutOf, placeName, type TerrainCounts } from '../box/layouts';
import { humans, type Commando } from '../commandos/commandos';
import { say } from '../locales/say';
import type { PlannedOperation, PlannedTerrain, SetUp } from '../set-up/set-up';
import type { Campaign, TerrainPlay } from './campaign';
import type { Rule } from './play';

export type Terrain = PlannedTerrain & TerrainPlay;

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
export function stageUntouched(state: Campaign): boolean {
  const [first] = terrainsInPlay(state);
  return state.terrains.every(({ stage, log }) => stage !== first?.stage || log === 'none');
}

export function withTerrain(
  state: Campaign,
  number: number,
  change: (play: TerrainPlay) => Partial<TerrainPlay>,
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
export function countsOf({ components }: Campaign, terrain: PlannedTerrain): TerrainCounts {
  return layoutOf(components, layoutKey(terrain), terrain.meantFor);
}

/** vs.crowding. Gander does not count, and an assumed headcount decides nothing. */
export function isCrowded(state: Campaign, terrain: PlannedTerrain, present: readonly Commando[]): boolean {
  const { value, source } = countsOf(state, terrain).commandos;
  return source !== 'assumed' && humans(present).length > value;
}

export function openEntrances(state: Campaign, terrain: Terrain): number {
  return Math.max(0, (terrain.entrancesTold ?? countsOf(state, terrain).entrances.value) - terrain.entrancesClosed);
}

export function terrainName({ setUp }: Campaign, number: number): Message {
  const terrain = setUp.route[number - 1];
  const operation = terrain && operationOf(setUp, terrain);
  if (terrain?.name === '') return say('vs.logbook.unknown');
  if (!operation) return say('vs.name.as-is', { name: terrain?.name ?? '' });
  return placeName(operation.name, terrain.place, terrain.name);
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

/** The terrain with this number, or without one the only terrain in play. */
export function* terrainInPlay(state: Campaign, number: number | null | undefined): Rule<Terrain> {
  const terrain = number == null ? undefined : terrainOf(state, number);
  if (number != null && !terrain) return yield* refuse(notFound(say('vs.refusal.no-such-terrain', { number })));
  yield* stillPlaying(state);
  if (terrain?.status === 'in-play') return terrain;
  const [first, twin] = terrainsInPlay(state);
  if (!terrain) return first && !twin ? first : yield* refuse(invalid(say('vs.refusal.which-terrain')));

  const params = { terrain: terrainName(state, terrain.number) };
  if (terrain.status !== 'ahead')
    return yield* refuse(violation('vs.terrain-end', say('vs.refusal.terrain-over', params)));
  const waitsForTwin = terrainOf(state, state.lastWon ?? 0)?.stage === first?.stage;
  return yield* refuse(
    violation(waitsForTwin ? 'vs.parallel' : 'vs.campaign.advance', say('vs.refusal.terrain-ahead', params)),
  );
}

export function* stillPlaying({ status }: Campaign): Rule {
  if (status !== 'playing') yield* refuse(violation('vs.campaign.advance', say(`vs.refusal.already-${status}`)));
}
