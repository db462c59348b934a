import { lazy } from 'react';
import type { Schema } from '../../api/graphql';
import type { GameTable } from '../game';

/** A table loads only its own game's code. */
export const tables: Record<Schema<'GameId'>, GameTable> = {
  V_SABOTAGE: {
    Table: lazy(async () => ({ default: (await import('../v-sabotage/table/table-screen')).TableScreen })),
    BigScreen: lazy(async () => ({ default: (await import('../v-sabotage/table/big-screen')).BigScreen })),
  },
  MANDALORIAN: {
    Table: lazy(async () => ({ default: (await import('../mandalorian/table/table-screen')).TableScreen })),
    BigScreen: lazy(async () => ({ default: (await import('../mandalorian/table/big-screen')).BigScreen })),
  },
};
