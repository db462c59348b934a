import { type ReactNode, useEffect, useState } from 'react';
import { IntlProvider } from 'use-intl';
import { chosenLanguage, type Language, localeOf } from '../device/languages';
import { useStored } from '../device/stored';
import type { messages as english } from './messages/en';

type Messages = typeof english;

declare module 'use-intl' {
  interface AppConfig {
    Messages: Messages;
  }
}

const loaders: Record<Language, () => Promise<{ messages: Messages }>> = {
  en: () => import('./messages/en'),
  fr: () => import('./messages/fr'),
  es: () => import('./messages/es'),
};

const { timeZone } = Intl.DateTimeFormat().resolvedOptions();

export function LanguageProvider({ children }: { children: ReactNode }): ReactNode {
  const language = useStored(chosenLanguage);
  const [loaded, setLoaded] = useState<{ language: Language; messages: Messages }>();

  useEffect(() => {
    void loaders[language]().then(({ messages }) => {
      if (chosenLanguage.read() !== language) return;
      document.documentElement.lang = language;
      setLoaded({ language, messages });
    });
  }, [language]);

  if (!loaded) return null;
  return (
    <IntlProvider locale={localeOf(loaded.language)} messages={loaded.messages} timeZone={timeZone}>
      {children}
    </IntlProvider>
  );
}
