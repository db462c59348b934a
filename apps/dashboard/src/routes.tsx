import type { RouteObject } from 'react-router';
import { challengeRoutes } from './challenges/routes';
import { Crash, NotFound } from './frame/dead-ends';
import { findSquad, leavesSquadOrCampaign } from './frame/find-squad';
import { resumeGame } from './frame/game-in-play';
import { Root } from './frame/root';
import { gameRoutes } from './games/routes';
import { lazyScreen } from './lazy-screen';
import { historyRoutes, timelineRoutes } from './timeline/routes';
import { WelcomeScreen } from './welcome/welcome-screen';

const squadRoutes: RouteObject[] = [
  { index: true, lazy: lazyScreen(() => import('./squad/squad-screen')) },
  { path: 'files', lazy: lazyScreen(() => import('./transfer/files-screen')) },
  { path: 'files/import', lazy: lazyScreen(() => import('./transfer/import-screen')) },
  ...gameRoutes.map((game) => ({
    path: game.slug,
    children: [...game.squadRoutes, ...challengeRoutes, ...historyRoutes],
  })),
];

const campaignRoutes: RouteObject[] = [
  { index: true, lazy: lazyScreen(() => import('./campaign/campaign-screen')) },
  { path: 'table/:layout?', lazy: lazyScreen(() => import('./table/table-route')) },
  ...timelineRoutes,
  ...gameRoutes.flatMap((game) => game.campaignRoutes),
];

export const routes: RouteObject[] = [
  {
    Component: Root,
    ErrorBoundary: Crash,
    HydrateFallback: () => null,
    children: [
      { index: true, loader: resumeGame, Component: WelcomeScreen },
      { path: 'join', lazy: lazyScreen(() => import('./join/join-screen')) },
      { path: 'arrive', lazy: lazyScreen(() => import('./transfer/arrive-screen')) },
      { path: 'rules/:ruleId?', lazy: lazyScreen(() => import('./rules/rules-screen')) },
      {
        loader: findSquad,
        shouldRevalidate: leavesSquadOrCampaign,
        lazy: lazyScreen(() => import('./frame/squad-frame')),
        children: [
          { path: 'squads/:squadId', children: squadRoutes },
          {
            path: 'campaigns/:campaignId',
            lazy: lazyScreen(() => import('./challenges/paper/unless-paper')),
            children: campaignRoutes,
          },
        ],
      },
      { path: '*', Component: NotFound },
    ],
  },
];
