import { type ReactNode, useEffect, useState } from 'react';
import { IntlProvider } from 'use-intl';
import { useStored } from '../device/stored';
import { chosenLanguage, type Language, languages, localeOf, type Messages } from './languages';

const { timeZone } = Intl.DateTimeFormat().resolvedOptions();

export function LanguageProvider({ children }: { children: ReactNode }): ReactNode {
  const language = useStored(chosenLanguage);
  const [loaded, setLoaded] = useState<{ language: Language; messages: Messages }>();

  useEffect(() => {
    void languages[language].load().then(({ messages }) => {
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
