import './accent.css';
import { lazyScreen } from '../../navigation/lazy-screen';
import type { GameRoutes } from '../game';
import { mandalorian } from './model/paths';

export const mandalorianRoutes: GameRoutes = {
  ...mandalorian,

  squadRoutes: [
    { path: 'setup', lazy: lazyScreen(() => import('./setup/setup-redirect-screen')) },
    { path: 'new-campaign', lazy: lazyScreen(() => import('./setup/first-mission-screen')) },
    { path: 'box', lazy: lazyScreen(() => import('./box/box-screen')) },
    { path: 'challenges', lazy: lazyScreen(() => import('./challenges/challenges-screen')) },
  ],
  campaignRoutes: [
    { path: 'next-mission', lazy: lazyScreen(() => import('./setup/next-mission-screen')) },
    { path: 'missions/:mission', lazy: lazyScreen(() => import('./report/report-screen')) },
  ],
};
