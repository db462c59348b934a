import { assumed, published, type Sourced } from '@debrief/game';
import type { Box, BoxOperation, BoxTerrain, MedalRow } from './box';
import type { Components } from './components';
import type { BoxId } from './expansions';
import { BINOME, type BoxXpCard, type XpCard } from './xp-cards';

const ASSUMED_COMMANDOS = 2;
/** Reviews say that the base operations have 1 to 3 terrains, and are usually for 3 or 4 commandos. */
const ASSUMED_OPERATION_COMMANDOS = 3;
const ASSUMED_TERRAINS = 3;

export function blankTerrain(id: string, name: Sourced<string>, box: BoxId): BoxTerrain {
  return { id, name, box, commandos: assumed(ASSUMED_COMMANDOS) };
}

export function blankOperation(terrain: BoxTerrain, terrains = assumed(ASSUMED_TERRAINS)): BoxOperation {
  const commandos = terrain.commandos.source === 'assumed' ? assumed(ASSUMED_OPERATION_COMMANDOS) : terrain.commandos;
  return { ...terrain, commandos, terrains, stages: assumed(Array.from({ length: terrains.value }, () => [null])) };
}

function terrain(id: string, name: string, box: BoxId, commandos?: number): BoxTerrain {
  return { ...blankTerrain(id, published(name), box), ...(commandos && { commandos: published(commandos) }) };
}

function assumedRow(boxes: number): MedalRow {
  return { boxes: assumed(boxes), cards: assumed([]) };
}

function unnamedCards(prefix: string, count: number, colour: XpCard['colour'], loneWolf = false): BoxXpCard[] {
  const card = { name: null, colour, loneWolf, note: null, source: 'assumed' } as const;
  return Array.from({ length: count }, (_, index) => ({ id: `${prefix}-${index + 1}`, ...card }));
}

export const shippedComponents: Components = {
  counts: {
    'extra-reinforcements': assumed(5),
    'early-move': assumed(4),
    'new-direction': assumed(4),
    vigilance: assumed(4),
    jam: assumed(4),
    'second-wind': assumed(3),
    withdrawal: assumed(3),
    'all-clear': assumed(2),
    'closed-entrance': assumed(2),
    panic: assumed(2),
    regular: assumed(30),
    elite: assumed(5),
    blank: assumed(10),
    grenade: assumed(5),
    'first-aid': assumed(5),
    crowbar: assumed(3),
    tnt: assumed(5),
    uniform: assumed(3),
    binoculars: assumed(2),
    other: assumed(0),
    mp40: assumed(5),
    stg44: assumed(3),
    mg42: assumed(2),
    panzerfaust: assumed(2),
    spotted: assumed(5),
    'base-events': assumed(36),
    'ghost-events': published(21),
    'resistance-events': assumed(18),
    'secret-weapons-events': published(18),
    'critical-wounds': assumed(3),
    'stealth-fails-on': assumed(2),
    'first-aid-heals': assumed(1),
  },
  // The book gives 38 cards, 6 of them with a medal. How the other 32 divide is assumed.
  xpCards: [
    ...unnamedCards('yellow', 13, 'yellow'),
    ...unnamedCards('blue', 13, 'blue'),
    { id: BINOME, name: 'Binôme', colour: 'blue', loneWolf: true, note: null, source: 'assumed' },
    ...unnamedCards('wolf', 5, 'blue', true),
  ],
  kits: {},
  layouts: {},
};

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
