import type { GameParts } from '../game';
import { NextSteps } from './campaign/next-steps';
import { Play } from './campaign/play';
import { Standing, StandingAt } from './campaign/standing';
import { TakeUp } from './challenges/take-up';
import { mandalorian } from './mandalorian';
import { BigScreen } from './table/big-screen';
import { TableScreen } from './table/table-screen';

export const mandalorianParts: GameParts = {
  ...mandalorian,
  TakeUp,
  NextSteps,
  Standing,
  StandingAt,
  play: Play,
  Table: TableScreen,
  BigScreen,
};
