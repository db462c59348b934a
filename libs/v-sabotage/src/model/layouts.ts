import { assumed, entered, type Message, type Sourced } from '@debrief/game';
import { say } from '../locales/say';
import { owns, type Box } from './box';
import type { Components } from './components';
import type { PlannedTerrain } from './set-up';

export interface TerrainCounts {
  readonly objectives: Sourced<number>;
  readonly entrances: Sourced<number>;
  /** How many it is meant for. */
  readonly commandos: Sourced<number>;
}

export interface TerrainCard {
  readonly layoutKey: string;
  readonly name: Message;
  readonly counts: TerrainCounts;
}

const ASSUMED_OBJECTIVES = 1;
const ASSUMED_ENTRANCES = 3;

export function layoutOf({ layouts }: Components, key: string, meantFor: Sourced<number>): TerrainCounts {
  const layout = layouts[key];
  return {
    objectives: entered(assumed(ASSUMED_OBJECTIVES), layout?.objectives, layout?.from?.objectives),
    entrances: entered(assumed(ASSUMED_ENTRANCES), layout?.entrances, layout?.from?.entrances),
    commandos: entered(meantFor, layout?.commandos, layout?.from?.commandos),
  };
}

export function operationTerrainName(operation: string, place: number, name: string | null): Message {
  return name === null
    ? say('vs.name.unnamed-terrain', { operation, place })
    : say('vs.name.named-terrain', { operation, name });
}

/** The terrains of every operation that the squad owns, then its lone terrains. */
export function terrainCards(box: Box): TerrainCard[] {
  const card = (key: string, name: Message, meantFor: Sourced<number>): TerrainCard => ({
    layoutKey: key,
    name,
    counts: layoutOf(box.components, key, meantFor),
  });
  const ofOperations = box.operations
    .filter((operation) => owns(box, operation.box))
    .flatMap(({ id: operation, name, stages, commandos }) =>
      stages.value.flat().map((terrain, index) => {
        const place = index + 1;
        const key = layoutKey({ operation, place, id: null });
        return card(key, operationTerrainName(name.value, place, terrain), assumed(commandos.value));
      }),
    );
  const lone = box.terrains
    .filter((terrain) => owns(box, terrain.box))
    .map(({ id, name, commandos }) => card(id, say('vs.name.as-is', { name: name.value }), commandos));
  return [...ofOperations, ...lone];
}

export function layoutKey({ operation, place, id }: Pick<PlannedTerrain, 'operation' | 'place' | 'id'>): string {
  return operation === null ? String(id) : `${operation}/${place}`;
}
