import './accent.css';
import { lazyScreen } from '../../lazy-screen';
import type { GameRoutes } from '../game';
import { Play } from './campaign/play';
import { mandalorian } from './mandalorian';

export const mandalorianRoutes: GameRoutes = {
  ...mandalorian,
  play: Play,
  squadRoutes: [
    { path: 'setup', lazy: lazyScreen(() => import('./setup/set-up-screen')) },
    { path: 'new-campaign', lazy: lazyScreen(() => import('./setup/first-mission-screen')) },
    { path: 'box', lazy: lazyScreen(() => import('./box/box-screen')) },
    { path: 'challenges', lazy: lazyScreen(() => import('./challenges/sheet-screen')) },
  ],
  campaignRoutes: [
    { path: 'next-mission', lazy: lazyScreen(() => import('./setup/next-mission-screen')) },
    { path: 'missions/:mission', lazy: lazyScreen(() => import('./outcome/report-screen')) },
  ],
};
