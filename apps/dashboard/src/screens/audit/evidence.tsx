import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { momentPath } from '../../navigation/paths';
import { Caption, RowLink } from '../../ui';

export function Evidence({
  campaignId,
  moments,
}: {
  campaignId: string;
  moments: { number: number; summary: string }[];
}): ReactNode {
  const t = useTranslations('timeline');
  if (moments.length === 0) return null;
  return (
    <ul className="rows">
      {moments.map(({ number, summary }) => (
        <RowLink key={number} to={momentPath(campaignId, number)}>
          <Caption title={t('moment', { number })} detail={<bdi>{summary}</bdi>} />
        </RowLink>
      ))}
    </ul>
  );
}
