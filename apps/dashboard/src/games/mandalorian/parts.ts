import type { GameParts } from '../game';
import { NextSteps } from './campaign/next-steps';
import { Standing, StandingAt } from './campaign/standing';
import { TakeUp } from './challenges/take-up';
import { mandalorian } from './mandalorian';

export const mandalorianParts: GameParts = {
  ...mandalorian,
  TakeUp,
  NextSteps,
  Standing,
  StandingAt,
};
