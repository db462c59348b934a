import { type ReactNode, useMemo } from 'react';
import { Outlet, ScrollRestoration } from 'react-router';
import { Provider } from 'urql';
import { useLocale } from 'use-intl';
import { createClient } from '../api/client';

export function Root(): ReactNode {
  const language = useLocale();
  const client = useMemo(() => createClient(language), [language]);
  return (
    <Provider value={client}>
      <Outlet />
      <ScrollRestoration />
    </Provider>
  );
}
