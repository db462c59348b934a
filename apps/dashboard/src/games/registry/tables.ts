import type { Schema } from '../../api/graphql';
import type { GameTable } from '../game';
import { BigScreen as MandalorianBigScreen } from '../mandalorian/table/big-screen';
import { TableScreen as MandalorianTable } from '../mandalorian/table/table-screen';
import { BigScreen as VSabotageBigScreen } from '../v-sabotage/table/big-screen';
import { TableScreen as VSabotageTable } from '../v-sabotage/table/table-screen';

/** Apart from the games' parts, so that only the table loads them. */
export const tables: Record<Schema<'GameId'>, GameTable> = {
  V_SABOTAGE: { Table: VSabotageTable, BigScreen: VSabotageBigScreen },
  MANDALORIAN: { Table: MandalorianTable, BigScreen: MandalorianBigScreen },
};
