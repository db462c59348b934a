import { lazy } from 'react';
import type { GameParts } from '../game';
import { NextSteps } from './campaign/next-steps';
import { Standing, StandingAt } from './campaign/standing';
import { mandalorian } from './mandalorian';

export const mandalorianParts: GameParts = {
  ...mandalorian,
  NextSteps,
  Standing,
  StandingAt,
  Table: lazy(() => import('./table/table-screen')),
};
