import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../api/membership';
import { filesPath } from '../../navigation/paths';
import { Caption, RowLink } from '../../ui';

export function FilesLink(): ReactNode {
  const t = useTranslations('transfer');
  return (
    <ul className="rows">
      <RowLink to={filesPath(useMembership().squadId)}>
        <Caption title={t('title')} detail={t('summary')} />
      </RowLink>
    </ul>
  );
}
