import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Section } from '../../ui';
import { AttemptList } from '../challenges/attempts';
import { type ReportProps, usePlayReport } from './play-report';

/** What the squad has earned in another game is left out. */
export function NearMisses(props: ReportProps): ReactNode {
  const t = useTranslations('challenges.report');
  const open = usePlayReport(props).data?.campaign.report?.nearMisses.filter(({ earned }) => !earned) ?? [];
  if (open.length === 0) return null;
  return (
    <Section title={t('nearly')}>
      <AttemptList attempts={open} />
    </Section>
  );
}
