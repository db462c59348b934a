import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../frame/membership';
import { Caption } from '../look/button';
import { RowLink } from '../look/row-link';
import { filesPath } from '../paths';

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
