import { type ReactNode, useEffect, useState } from 'react';
import { useLocale, useTranslations } from 'use-intl';
import type { Pass } from '../device/passes';
import { watchSquad } from '../graphql/watch-squad';

export function Connection({ squadId, token }: Pick<Pass, 'squadId' | 'token'>): ReactNode {
  const t = useTranslations('status');
  const language = useLocale();
  const [online, setOnline] = useState(true);
  useEffect(() => watchSquad({ squadId, token }, language, setOnline), [squadId, token, language]);

  return (
    <div className="connection" role="status">
      {!online && t('offline')}
    </div>
  );
}
