import type { GameParts } from '../game';
import { amending } from './campaign/amending';
import { NextSteps } from './campaign/next-steps';
import { Standing, StandingAt } from './campaign/standing';
import { TakeUp } from './challenges/take-up';
import { mandalorian } from './mandalorian';
import { RemovalWarning } from './seats/removal-warning';

export const mandalorianParts: GameParts = {
  ...mandalorian,
  TakeUp,
  amending,
  NextSteps,
  RemovalWarning,
  Standing,
  StandingAt,
};
