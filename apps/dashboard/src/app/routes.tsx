import { type ReactNode, useMemo } from 'react';
import { Outlet, type RouteObject, ScrollRestoration } from 'react-router';
import { Provider } from 'urql';
import { useLocale } from 'use-intl';
import { createClient } from '../api/client';
import { resumeGame } from '../components/campaign/game-in-play';
import { gameRoutes } from '../games/registry/routes';
import { lazyScreen } from '../navigation/lazy-screen';
import { Crash, NotFound } from '../screens/errors/error-screens';
import { WelcomeScreen } from '../screens/welcome/welcome-screen';
import { BackClosesDialogs } from '../ui/close-on-back';
import { findSquad, leavesSquadOrCampaign } from './find-squad';

const challengeRoutes: RouteObject[] = [
  { path: 'challenges/:challengeId/:box?', lazy: lazyScreen(() => import('../screens/audit/audit-screen')) },
  { path: 'next/:challengeId?/:box?', lazy: lazyScreen(() => import('../screens/suggestions/suggestions-screen')) },
  { path: 'paper', lazy: lazyScreen(() => import('../screens/paper/paper-screen')) },
];

/** Under every game's address. */
const routesOfEveryGame: RouteObject[] = [
  { lazy: lazyScreen(() => import('./spoiler-route')), children: challengeRoutes },
  { path: 'statistics', lazy: lazyScreen(() => import('../screens/statistics/statistics-screen')) },
  { path: 'statistics/view', lazy: lazyScreen(() => import('../screens/statistics/view-screen')) },
  { path: 'statistics/entries', lazy: lazyScreen(() => import('../screens/statistics/entries-screen')) },
  { path: 'statistics/person', lazy: lazyScreen(() => import('../screens/statistics/profile-screen')) },
  { path: 'statistics/character', lazy: lazyScreen(() => import('../screens/statistics/profile-screen')) },
  { path: 'statistics/squads', lazy: lazyScreen(() => import('../screens/statistics/squads-screen')) },
  { path: 'moments', lazy: lazyScreen(() => import('../screens/search/squad-search-screen')) },
];

const squadRoutes: RouteObject[] = [
  { index: true, lazy: lazyScreen(() => import('../screens/squad/squad-screen')) },
  { path: 'members/:memberId', lazy: lazyScreen(() => import('../screens/member/member-screen')) },
  { path: 'files', lazy: lazyScreen(() => import('../screens/transfer/files-screen')) },
  { path: 'files/import', lazy: lazyScreen(() => import('../screens/transfer/import-screen')) },
  { path: 'files/complete', lazy: lazyScreen(() => import('../screens/transfer/complete-screen')) },
  ...gameRoutes.map((game) => ({
    path: game.slug,
    // The key keeps a screen from carrying one game's state over to the other.
    element: <Outlet key={game.id} context={game} />,
    children: [...game.squadRoutes, ...routesOfEveryGame],
  })),
];

const campaignRoutes: RouteObject[] = [
  { index: true, lazy: lazyScreen(() => import('../screens/campaign/campaign-screen')) },
  { path: 'table/:layout?', lazy: lazyScreen(() => import('../screens/table/table-route')) },
  { path: 'timeline/:moment?', lazy: lazyScreen(() => import('../screens/timeline/timeline-screen')) },
  { path: 'compare/:from/:to', lazy: lazyScreen(() => import('../screens/timeline/compare-screen')) },
  { path: 'amend/:how?/:moment?', lazy: lazyScreen(() => import('../screens/amend/amend-screen')) },
  { path: 'moments', lazy: lazyScreen(() => import('../screens/search/campaign-search-screen')) },
  ...gameRoutes.flatMap((game) => game.campaignRoutes),
];

export const routes: RouteObject[] = [
  {
    Component: Root,
    ErrorBoundary: Crash,
    HydrateFallback: () => null,
    children: [
      { index: true, loader: resumeGame, Component: WelcomeScreen },
      { path: 'join', lazy: lazyScreen(() => import('../screens/join/join-screen')) },
      { path: 'arrive', lazy: lazyScreen(() => import('../screens/transfer/moved-squad-screen')) },
      { path: 'feats/:code', lazy: lazyScreen(() => import('../screens/feats/shared-feat-screen')) },
      { path: 'verify', lazy: lazyScreen(() => import('../screens/feats/verify-screen')) },
      { path: 'explorer', lazy: lazyScreen(() => import('../screens/explorer/explorer-route')) },
      { path: 'rules/:ruleId?', lazy: lazyScreen(() => import('../screens/rules/rules-screen')) },
      {
        loader: findSquad,
        shouldRevalidate: leavesSquadOrCampaign,
        lazy: lazyScreen(() => import('./squad-layout')),
        children: [
          { path: 'squads/:squadId', children: squadRoutes },
          {
            path: 'campaigns/:campaignId',
            lazy: lazyScreen(() => import('./paper-redirect')),
            children: campaignRoutes,
          },
        ],
      },
      { path: '*', Component: NotFound },
    ],
  },
];

function Root(): ReactNode {
  const language = useLocale();
  const client = useMemo(() => createClient(language), [language]);
  return (
    <Provider value={client}>
      <Outlet />
      <ScrollRestoration />
      <BackClosesDialogs />
    </Provider>
  );
}
