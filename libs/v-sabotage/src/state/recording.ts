import { sheetParts, type Campaign, type SheetPart, type Terrain } from '../model/state';
import { isParallel, terrainCounts } from './terrains';

/** Null where only the result is recorded. */
export function currentTurn({ live, keyMoments }: Campaign): number | null {
  return (live ?? keyMoments)?.turn ?? null;
}

/** For statistics. In key moments, turn 1 cannot be told from a game whose turns nobody taps. */
export function countedTurn(state: Campaign): number | null {
  return state.keyMoments?.turn === 1 ? null : currentTurn(state);
}

/** A live log is complete unless players say otherwise. Key moments are complete only once players say so. */
export function isLogComplete({ log, check }: Terrain): boolean {
  return log === 'live' ? check?.complete !== false : log === 'key-moments' && check?.complete === true;
}

/** In key moments nothing tells which of two parallel terrains a commando is on. */
export function arePlacesUnknown({ setUp }: Campaign, terrain: Terrain): boolean {
  return terrain.log === 'key-moments' && isParallel(setUp, terrain);
}

/** Whether a won terrain may have given XP cards, and added danger tokens, that were not logged. */
function hasUnloggedXp(state: Campaign, terrain: Terrain): boolean {
  if (terrain.status !== 'won' || !state.setUp.modes.includes('xp')) return false;
  const lacksObjectives = terrain.objectivesDone < terrainCounts(state, terrain).objectives.value;
  return !isLogComplete(terrain) || (terrain.log !== 'live' && lacksObjectives);
}

export function mayHoldUnloggedDangers(state: Campaign): boolean {
  return state.terrains.some((terrain) => hasUnloggedXp(state, terrain));
}

/** What the log of a won terrain did not follow. */
export function unloggedParts(state: Campaign, terrain: Terrain): SheetPart[] {
  const unlogged: Record<SheetPart, boolean> = {
    cards: hasUnloggedXp(state, terrain),
    items: terrain.log !== 'live' || !isLogComplete(terrain),
    condition: !isLogComplete(terrain),
  };
  return sheetParts.filter((part) => unlogged[part]);
}
