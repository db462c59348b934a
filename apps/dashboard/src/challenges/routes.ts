import type { RouteObject } from 'react-router';
import { lazyScreen } from '../lazy-screen';

/** Under every game's address. */
export const challengeRoutes: RouteObject[] = [
  { path: 'next/:challengeId?/:box?', lazy: lazyScreen(() => import('./next/next-screen')) },
  { path: 'paper', lazy: lazyScreen(() => import('./paper/paper-screen')) },
];
