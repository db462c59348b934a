import { lazy } from 'react';
import type { GameParts } from '../game';
import { NextSteps } from './campaign/next-steps';
import { mandalorian } from './model/paths';
import { RemovalWarning } from './seats/removal-warning';
import { StartSuggestion } from './setup/start-suggestion';

export const mandalorianParts: GameParts = {
  ...mandalorian,
  StartSuggestion,
  AmendForms: lazy(() => import('./amend/past-forms')),
  claimWithdrawal: (mission, challenge) => ({ withdrawClaim: { mission, challenge } }),
  NextSteps,
  RemovalWarning,
};
