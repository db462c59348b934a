import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { chosenLanguage, isLanguage, languages } from '../../device/languages';
import { useStored } from '../../device/stored';
import { Icon } from '../../ui';
import { Settings } from './settings';
import './header.css';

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

function LanguageSwitch(): ReactNode {
  const t = useTranslations('frame');
  const language = useStored(chosenLanguage);
  return (
    <span className="language-switch">
      <Icon name="globe" />
      <span aria-hidden>{language}</span>
      <select
        aria-label={t('language')}
        value={language}
        onChange={({ target }) => {
          if (isLanguage(target.value)) chosenLanguage.write(target.value);
        }}
      >
        {Object.entries(languages).map(([id, name]) => (
          <option key={id} value={id} lang={id}>
            {name}
          </option>
        ))}
      </select>
    </span>
  );
}
