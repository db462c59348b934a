import type { Schema } from '../graphql/graphql';
import type { GameScreens } from './game';
import { vSabotageScreens } from './v-sabotage/screens';

export const games: GameScreens[] = [vSabotageScreens];

export function screensOf(id: Schema<'GameId'>): GameScreens {
  const game = games.find((it) => it.id === id);
  if (!game) throw new Error(`This page is older than the server: it has no screens for ${id}`);
  return game;
}
