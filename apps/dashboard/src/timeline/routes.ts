import type { RouteObject } from 'react-router';
import { lazyScreen } from '../lazy-screen';

/** Under a campaign's address. */
export const timelineRoutes: RouteObject[] = [
  { path: 'timeline/:moment?', lazy: lazyScreen(() => import('./timeline-screen')) },
  { path: 'compare/:from/:to', lazy: lazyScreen(() => import('./compare-screen')) },
  { path: 'amend/:how?/:moment?', lazy: lazyScreen(() => import('./amend/amend-screen')) },
  { path: 'moments', lazy: lazyScreen(() => import('./search/campaign-search-screen')) },
];

/** Under every game's address. */
export const historyRoutes: RouteObject[] = [
  { path: 'statistics', lazy: lazyScreen(() => import('../statistics/statistics-screen')) },
  { path: 'moments', lazy: lazyScreen(() => import('./search/squad-search-screen')) },
];
