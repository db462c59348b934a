import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { ButtonLink } from '../../ui';
import { useStatisticsPath } from './view';

/** Leads from a section to its figures on a screen of their own, which has filters and a CSV. */
export function ViewLink({ title, params }: { title: string; params: Record<string, string | undefined> }): ReactNode {
  const t = useTranslations('statistics.view');
  return (
    <ButtonLink tone="quiet" to={useStatisticsPath()('view', params)} aria-label={t('openNamed', { title })}>
      {t('open')}
    </ButtonLink>
  );
}
