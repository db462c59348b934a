import { lazy } from 'react';
import type { GameParts } from '../game';
import { Expansions } from './box/expansions';
import { NextSteps } from './campaign/next-steps';
import { NextMedal } from './medals/next-medal';
import { vSabotage } from './model/paths';
import { StartSuggestion } from './setup/start-suggestion';

export const vSabotageParts: GameParts = {
  ...vSabotage,
  Expansions,
  NextReward: NextMedal,
  StartSuggestion,
  AmendForms: lazy(() => import('./amend/past-forms')),
  claimWithdrawal: (terrain, challenge) => ({ withdrawClaim: { terrain, challenge } }),
  NextSteps,
};
