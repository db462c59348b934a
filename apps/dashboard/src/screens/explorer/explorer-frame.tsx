import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { useLocale, useTranslations } from 'use-intl';
import type { ExplorerProps } from '../../../explorer/protocol';
import type { Credential } from '../../device/credentials';
import { urlOf } from '../../device/site';
import { useStored } from '../../device/stored';
import { chosenTheme } from '../../device/theme';
import { Button, Note } from '../../ui';
import { connectionFor } from './connection';

type ExplorerFrameProps = Pick<ExplorerProps, 'first' | 'opened'> & { credential: Credential | undefined };

/** In a frame, GraphiQL's styles and the looser security policy that its editor needs apply to nothing else. */
export function ExplorerFrame({ credential, first, opened }: ExplorerFrameProps): ReactNode {
  const t = useTranslations('member.explorer');
  const language = useLocale();
  const theme = useStored(chosenTheme);
  const connection = useMemo(() => connectionFor(language, credential), [language, credential]);
  const [page, setPage] = useState<{ show: Window['showExplorer'] }>();
  useEffect(
    () => page?.show?.({ connection, first, opened, theme: theme === 'auto' ? 'system' : theme }),
    [page, connection, first, opened, theme],
  );

  if (page && !page.show) {
    return (
      <>
        <Note>{t('notLoaded')}</Note>
        <Button onClick={() => setPage(undefined)}>{t('retry')}</Button>
      </>
    );
  }
  return (
    <iframe
      title={t('title')}
      src={urlOf(import.meta.env.EXPLORER)}
      onLoad={({ currentTarget }) => setPage({ show: currentTarget.contentDocument?.defaultView?.showExplorer })}
    />
  );
}
