import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { chosenLanguage, isLanguage, languages } from '../../device/languages';
import { useStored } from '../../device/stored';
import { Icon } from '../../ui';

export function LanguageSwitch(): ReactNode {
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
