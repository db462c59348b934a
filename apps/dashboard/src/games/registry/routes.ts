import type { GameRoutes } from '../game';
import { mandalorianRoutes } from '../mandalorian/routes';
import { vSabotageRoutes } from '../v-sabotage/routes';

/** Apart from the games' parts, which the first screen has no need to load. */
export const gameRoutes: GameRoutes[] = [vSabotageRoutes, mandalorianRoutes];
