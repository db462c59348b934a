import type { Schema } from '../../api/graphql';
import type { GameParts } from '../game';
import { mandalorianParts } from '../mandalorian/parts';
import { vSabotageParts } from '../v-sabotage/parts';

export const games: GameParts[] = [vSabotageParts, mandalorianParts];

export function partsOf(id: Schema<'GameId'>): GameParts {
  const game = games.find((it) => it.id === id);
  if (!game) throw new Error(`This page is older than the server: it has no screens for ${id}`);
  return game;
}
