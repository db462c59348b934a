import './accent.css';
import { lazyScreen } from '../../navigation/lazy-screen';
import type { GameRoutes } from '../game';
import { vSabotage } from './model/paths';

export const vSabotageRoutes: GameRoutes = {
  ...vSabotage,

  squadRoutes: [
    { path: 'setup/:step?', lazy: lazyScreen(() => import('./setup/setup-screen')) },
    { path: 'box', lazy: lazyScreen(() => import('./box/box-screen')) },
    { path: 'challenges', lazy: lazyScreen(() => import('./medals/medals-screen')) },
  ],
  campaignRoutes: [
    { path: 'terrains/:terrain', lazy: lazyScreen(() => import('./report/report-screen')) },
    { path: 'terrains/:terrain/debrief', lazy: lazyScreen(() => import('./debrief/debrief-screen')) },
    { path: 'terrains/:terrain/claim', lazy: lazyScreen(() => import('./debrief/late-claim-screen')) },
  ],
};
