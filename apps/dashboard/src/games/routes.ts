import type { GameRoutes } from './game';
import { mandalorianRoutes } from './mandalorian/routes';
import { vSabotageRoutes } from './v-sabotage/routes';

/** Apart from the games' parts, which the first screen has no need to load. */
export const gameRoutes: GameRoutes[] = [vSabotageRoutes, mandalorianRoutes];

export function playMutationOf(id: GameRoutes['id']): GameRoutes['play'] {
  const game = gameRoutes.find((it) => it.id === id);
  if (!game) throw new Error(`This page is older than the server: it cannot play ${id}`);
  return game.play;
}
