import './accent.css';
import { lazy } from 'react';
import { lazyScreen } from '../../lazy-screen';
import type { GameScreens } from '../game';
import { vSabotage } from './v-sabotage';

export const vSabotageScreens: GameScreens = {
  ...vSabotage,
  squadRoutes: [
    { path: 'setup/:step?', lazy: lazyScreen(() => import('./setup/setup-screen')) },
    { path: 'box', lazy: lazyScreen(() => import('./box/box-screen')) },
    { path: 'challenges/:challengeId?', lazy: lazyScreen(() => import('./medals/medals-screen')) },
  ],
  campaignRoutes: [
    { path: 'terrains/:terrain', lazy: lazyScreen(() => import('./report/report-screen')) },
    { path: 'terrains/:terrain/debrief', lazy: lazyScreen(() => import('./debrief/debrief-screen')) },
    { path: 'terrains/:terrain/claim', lazy: lazyScreen(() => import('./debrief/late-claim-screen')) },
  ],
  Shelf: lazy(() => import('./box/expansions')),
  NextReward: lazy(() => import('./medals/next-medal')),
  NextSteps: lazy(() => import('./campaign/next-steps')),
  Standing: lazy(() => import('./campaign/standing')),
  StandingAt: lazy(() => import('./campaign/standing-at')),
};
