import './ui/styles';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, createHashRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { keepSignInCookies } from './api/sign-in-cookies';
import { LanguageProvider } from './app/language-provider';
import { routes } from './app/routes';
import { startSite } from './app/start-site';
import { ignoreDoubleTaps } from './device/double-taps';
import { becomeInstallable } from './device/install';
import { isSite } from './device/site';
import { followChosenTheme } from './device/theme';

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no #root');

followChosenTheme();
becomeInstallable();
ignoreDoubleTaps();

const render = (): void =>
  createRoot(root).render(
    <StrictMode>
      <LanguageProvider>
        <RouterProvider router={(isSite ? createHashRouter : createBrowserRouter)(routes)} />
      </LanguageProvider>
    </StrictMode>,
  );

void (isSite ? startSite() : keepSignInCookies()).then(render);
