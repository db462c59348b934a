import './ui/styles';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { LanguageProvider } from './app/language-provider';
import { routes } from './app/routes';
import { ignoreDoubleTaps } from './device/double-taps';
import { becomeInstallable } from './device/install';
import { followChosenTheme } from './device/theme';

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no #root');

followChosenTheme();
becomeInstallable();
ignoreDoubleTaps();

createRoot(root).render(
  <StrictMode>
    <LanguageProvider>
      <RouterProvider router={createBrowserRouter(routes)} />
    </LanguageProvider>
  </StrictMode>,
);
