import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../api/membership';
import { filesPath } from '../../navigation/paths';
import { BottomBar, Button, ButtonLink, ErrorNote } from '../../ui';
import type { Change } from './preview';
import type { Import } from './use-import';

function countsOf(changes: readonly Change[]): { added: number; corrected: number } {
  const added = changes.filter((change) => 'add' in change).length;
  return { added, corrected: changes.length - added };
}

/** Saves what is ready, and says how far it has come. */
export function SaveBar({
  saving,
  ready,
  unanswered = 0,
}: {
  saving: Import;
  ready: readonly Change[];
  unanswered?: number;
}): ReactNode {
  const t = useTranslations('transfer.review');
  const { squadId } = useMembership();
  const { saved, progress, error, start } = saving;
  const [done, next] = [countsOf(saved), countsOf(ready)];
  const news = [
    ...(done.added > 0 ? [t('added', { count: done.added })] : []),
    ...(done.corrected > 0 ? [t('corrected', { count: done.corrected })] : []),
    ...(unanswered > 0 ? [t('unanswered', { count: unanswered })] : []),
  ];
  return (
    <BottomBar>
      <ErrorNote error={error} />
      <p role="status">{progress ? t('progress', progress) : news.join(' ')}</p>
      {progress && <progress value={progress.done} max={progress.total} aria-label={t('progress', progress)} />}
      {ready.length > 0 ? (
        <Button tone="primary" waiting={progress !== null} onClick={() => start(ready)}>
          {next.added > 0
            ? t('import', { count: next.added, corrected: next.corrected })
            : t('correct', { count: next.corrected })}
        </Button>
      ) : (
        <ButtonLink tone={saved.length > 0 ? 'primary' : 'plain'} to={filesPath(squadId)}>
          {t('done')}
        </ButtonLink>
      )}
    </BottomBar>
  );
}
