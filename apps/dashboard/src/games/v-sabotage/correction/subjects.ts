import type { Subject } from '../../../components/table/correction-form';
import { type Board, isInPlay, type Terrain, type Trooper } from '../model/state';
import type { Correction } from './correction';

/** The commandos' sheets, and the terrains in play. */
export function subjectsOf(board: Board): Subject<Correction>[] {
  return [
    ...board.troopers.map((trooper) => sheetOf(board, trooper)),
    ...board.terrains.filter(isInPlay).map((terrain) => terrainOf(board, terrain)),
  ];
}

function sheetOf({ phase }: Board, trooper: Trooper): Subject<Correction> {
  const { commando, wounds, bonusTokens, actionPoints, visible, uniform, items, cards } = trooper;
  return {
    id: commando.id,
    name: commando.name,
    address: { commando: commando.id },
    logged: {
      ...{ wounds, bonusTokens, visible, uniform },
      actionPoints: phase === null ? null : actionPoints,
      items: items.map(({ id }) => id),
      xpCards: cards.map(({ id }) => id),
      faceDownCards: cards.flatMap(({ id, faceDown }) => (faceDown ? id : [])),
    },
  };
}

function terrainOf({ turn, tokens }: Board, terrain: Terrain): Subject<Correction> {
  const { number, shortName: name, alarm, objectivesDone, entrances, armedTnt } = terrain;
  return {
    name,
    id: String(number),
    address: { terrain: number },
    logged: {
      ...{ turn, alarm, objectivesDone, entrances, armedTnt },
      dangerTokens: tokens.dangerFaceDown,
      luckTokens: tokens.luckFaceDown,
    },
  };
}
