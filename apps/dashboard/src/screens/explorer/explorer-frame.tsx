import { type ReactNode, useEffect, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { ExplorerProps } from '../../../explorer/protocol';
import { urlOf } from '../../device/site';
import { useStored } from '../../device/stored';
import { chosenTheme } from '../../device/theme';
import { Button, Note } from '../../ui';

/** In a frame, GraphiQL's styles and the looser security policy that its editor needs apply to nothing else. */
export function ExplorerFrame(props: Omit<ExplorerProps, 'theme'>): ReactNode {
  const t = useTranslations('member.explorer');
  const theme = useStored(chosenTheme);
  const [page, setPage] = useState<{ show: Window['showExplorer'] }>();
  useEffect(() => page?.show?.({ ...props, theme: theme === 'auto' ? 'system' : theme }), [page, props, theme]);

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
      title="GraphiQL"
      src={urlOf(import.meta.env.EXPLORER)}
      onLoad={({ currentTarget }) => setPage({ show: currentTarget.contentDocument?.defaultView?.showExplorer })}
    />
  );
}
