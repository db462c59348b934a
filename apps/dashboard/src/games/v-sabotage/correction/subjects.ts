import { type Board, isInPlay, type Terrain, type Trooper } from '../campaign/state';
import type { Correction } from './correction';

/** A commando's sheet, or a terrain. */
export interface Subject {
  key: string;
  name: string;
  trooper?: Trooper;
  /** The fields that name it in a correction. */
  address: Correction;
  logged: Correction;
}

export function subjectsOf(board: Board): Subject[] {
  return [
    ...board.troopers.map((trooper) => sheetOf(board, trooper)),
    ...board.terrains.filter(isInPlay).map((terrain) => terrainOf(board, terrain)),
  ];
}

function sheetOf({ turn }: Board, trooper: Trooper): Subject {
  const { commando, wounds, bonusTokens, actionPoints, visible, uniform, items, cards } = trooper;
  return {
    trooper,
    key: commando.id,
    name: commando.name,
    address: { commando: commando.id },
    logged: {
      ...{ wounds, bonusTokens, visible, uniform },
      actionPoints: turn === null ? null : actionPoints,
      items: items.map(({ id }) => id),
      xpCards: cards.map(({ id }) => id),
      faceDownCards: cards.flatMap(({ id, faceDown }) => (faceDown ? id : [])),
    },
  };
}

function terrainOf({ turn, tokens }: Board, terrain: Terrain): Subject {
  const { number, name, alarm, objectivesDone, entrances, armedTnt } = terrain;
  return {
    name,
    key: String(number),
    address: { terrain: number },
    logged: {
      ...{ turn, alarm, objectivesDone, entrances, armedTnt },
      dangerTokens: tokens.dangerFaceDown,
      luckTokens: tokens.luckFaceDown,
    },
  };
}
