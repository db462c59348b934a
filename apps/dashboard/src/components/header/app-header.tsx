import './header.css';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { LanguageSwitch } from './language-switch';
import { Settings } from './settings';

export function AppHeader({ children }: { children?: ReactNode }): ReactNode {
  return (
    <header className="app-header">
      <Link to="/" className="wordmark">
        <svg viewBox="7 6 18 20" aria-hidden>
          <path d="M7 6l9 6 9-6v5l-9 6-9-6z" />
          <path d="M7 15l9 6 9-6v5l-9 6-9-6z" />
        </svg>
        Debrief
      </Link>
      {children}
      <LanguageSwitch />
      <Settings />
    </header>
  );
}
