import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../../api/membership';
import { BoxUpdate } from '../../../components/box/box-update';
import { Section } from '../../../ui';
import type { Campaign } from '../model/state';
import { AssumptionRows } from './assumption-rows';

interface BoxNoticesProps {
  campaign: Campaign;
  brief?: boolean;
}

/** What players should settle before they play on: a box that has changed, or an operation ended by a guess. */
export function BoxNotices({ campaign, brief }: BoxNoticesProps): ReactNode {
  const t = useTranslations('vSabotage.assumptions');
  const { canWrite } = useMembership();
  const doubted = campaign.board.assumptions.filter(({ endedOperation }) => endedOperation);

  if (!canWrite || campaign.archived) return null;
  return (
    <>
      <BoxUpdate campaign={campaign} brief={brief} />
      {doubted.length > 0 && (
        <Section title={t('notOver')}>
          <AssumptionRows campaign={campaign} assumptions={doubted} />
        </Section>
      )}
    </>
  );
}
