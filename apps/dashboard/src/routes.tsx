import { Outlet, type RouteObject } from 'react-router';
import { Crash, NotFound } from './frame/dead-ends';
import { findSquad, leavesSquadOrCampaign } from './frame/find-squad';
import { resumeGame } from './frame/game-in-play';
import { Root } from './frame/root';
import { gameRoutes } from './games/routes';
import { lazyScreen } from './lazy-screen';
import { WelcomeScreen } from './welcome/welcome-screen';

/** Under every game's address. */
const routesOfEveryGame: RouteObject[] = [
  { path: 'challenges/:challengeId/:box?', lazy: lazyScreen(() => import('./audit/audit-screen')) },
  { path: 'next/:challengeId?/:box?', lazy: lazyScreen(() => import('./challenges/next/next-screen')) },
  { path: 'paper', lazy: lazyScreen(() => import('./challenges/paper/paper-screen')) },
  { path: 'statistics', lazy: lazyScreen(() => import('./statistics/statistics-screen')) },
  { path: 'moments', lazy: lazyScreen(() => import('./timeline/search/squad-search-screen')) },
];

const squadRoutes: RouteObject[] = [
  { index: true, lazy: lazyScreen(() => import('./squad/squad-screen')) },
  { path: 'files', lazy: lazyScreen(() => import('./transfer/files-screen')) },
  { path: 'files/import', lazy: lazyScreen(() => import('./transfer/import-screen')) },
  ...gameRoutes.map((game) => ({
    path: game.slug,
    // The key keeps a screen from carrying one game's state over to the other.
    element: <Outlet key={game.id} context={game} />,
    children: [...game.squadRoutes, ...routesOfEveryGame],
  })),
];

const campaignRoutes: RouteObject[] = [
  { index: true, lazy: lazyScreen(() => import('./campaign/campaign-screen')) },
  { path: 'table/:layout?', lazy: lazyScreen(() => import('./table/table-route')) },
  { path: 'timeline/:moment?', lazy: lazyScreen(() => import('./timeline/timeline-screen')) },
  { path: 'compare/:from/:to', lazy: lazyScreen(() => import('./timeline/compare-screen')) },
  { path: 'amend/:how?/:moment?', lazy: lazyScreen(() => import('./timeline/amend/amend-screen')) },
  { path: 'moments', lazy: lazyScreen(() => import('./timeline/search/campaign-search-screen')) },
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
