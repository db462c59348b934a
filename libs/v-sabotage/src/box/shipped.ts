import { assumed, published, type Sourced } from '@debrief/game';
import type { Box, BoxId, MedalRow, Operation, Terrain } from './box';
import { shippedComponents } from './components';

const ASSUMED_COMMANDOS = 2;
const ASSUMED_TERRAINS = 3;

export function blankTerrain(id: string, name: Sourced<string>, box: BoxId): Terrain {
  return { id, name, box, commandos: assumed(ASSUMED_COMMANDOS) };
}

export function blankOperation(terrain: Terrain, terrains = assumed(ASSUMED_TERRAINS)): Operation {
  return { ...terrain, terrains, stages: assumed(Array.from({ length: terrains.value }, () => [null])) };
}

function terrain(id: string, name: string, box: BoxId, commandos?: number): Terrain {
  return { ...blankTerrain(id, published(name), box), ...(commandos && { commandos: published(commandos) }) };
}

function assumedRow(boxes: number): MedalRow {
  return { boxes: assumed(boxes), cards: assumed([]) };
}

/** The little that the rulebooks name. All else is printed only on the components. */
export const shippedBox: Box = {
  expansions: [],
  components: shippedComponents,
  operations: [
    blankOperation(terrain('green', 'Green', 'base')),
    blankOperation(terrain('greatsword', 'Greatsword', 'base'), published(2)),
    blankOperation(terrain('silence', 'Silence', 'base', 4), published(3)),
    blankOperation(terrain('snowflake', 'Snowflake', 'base', 4)),
    blankOperation(terrain('time-pencil', 'Time Pencil', 'base', 4)),
    blankOperation(terrain('wipe', 'Wipe', 'base')),
    // The book says only that it has 4 terrains or more.
    blankOperation(terrain('one-eyed-ghost', 'One Eyed Ghost', 'ghost', 4), assumed(4)),
    blankOperation(terrain('flail', 'Flail', 'resistance')),
    blankOperation(terrain('knighthood', 'Knighthood', 'resistance', 4)),
    blankOperation(terrain('steam', 'Steam', 'resistance')),
    blankOperation(terrain('victory', 'Victory', 'resistance')),
    blankOperation(terrain('atlanteia', 'Atlanteia', 'secret-weapons')),
  ],
  terrains: [
    terrain('base-souterraine', 'Base Souterraine', 'base'),
    terrain('route-de-foret', 'Route de Forêt', 'base'),
    terrain('bocage-normand', 'Bocage Normand', 'ghost'),
    terrain('ecole', 'École', 'resistance'),
    terrain('gare', 'Gare', 'resistance'),
    terrain('tour-eiffel', 'Tour Eiffel', 'resistance'),
    terrain('atelier-d-ingenieurs', 'Atelier d’Ingénieurs', 'secret-weapons'),
  ],
  medals: [
    { boxes: published(5), cards: published([{ name: 'Endurance', colour: 'yellow' }]) },
    // With row 1 these make 88, the points within reach without Résistance and Secret Weapons.
    assumedRow(10),
    assumedRow(13),
    assumedRow(16),
    assumedRow(20),
    { boxes: assumed(24), cards: published([]) },
  ],
};
