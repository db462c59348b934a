import './frame.css';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Settings } from '../device/settings';
import { LanguageSwitch } from '../language/language-switch';

export function Masthead({ children }: { children?: ReactNode }): ReactNode {
  return (
    <header className="masthead">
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
