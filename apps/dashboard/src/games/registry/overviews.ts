import type { Schema } from '../../api/graphql';
import type { GameOverview } from '../game';
import * as mandalorian from '../mandalorian/campaign/overview';
import * as vSabotage from '../v-sabotage/campaign/overview';

/** Apart from the games' parts, so that the squad's screen does not load them. */
export const overviews: Record<Schema<'GameId'>, GameOverview> = { V_SABOTAGE: vSabotage, MANDALORIAN: mandalorian };
