import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { useMembership } from '../../../frame/membership';
import { Button } from '../../../look/button';
import { Problem } from '../../../look/loaded';
import { Note } from '../../../look/marks';
import { Section } from '../../../look/screen';
import type { Campaign } from '../campaign/state';
import { AssumptionRows } from './assumption-rows';
import { useAdopt } from './use-adopt';

interface BoxNoticesProps {
  campaign: Campaign;
  /** Leaves out what the game cannot take, which may stay so to its end. */
  brief?: boolean;
}

/** What players should settle before they play on: a box that has changed, or an operation ended by a guess. */
export function BoxNotices({ campaign, brief }: BoxNoticesProps): ReactNode {
  const t = useTranslations('vSabotage.assumptions');
  const format = useFormatter();
  const { canWrite } = useMembership();
  const { adopt, pending, error } = useAdopt(campaign);
  const { changes = [], obstacles = [] } = campaign.boxUpdate ?? {};
  const doubted = campaign.board.assumptions.filter(({ endedOperation }) => endedOperation);

  if (!canWrite || campaign.archived) return null;
  return (
    <>
      {changes.length > 0 && (
        <section className="stack" aria-label={t('changed')}>
          <Note>{t('changes', { changes: format.list(changes) })}</Note>
          <Button icon="box" disabled={pending} onClick={adopt}>
            {t('adopt')}
          </Button>
          <Problem error={error} />
        </section>
      )}
      {!brief && obstacles.map((obstacle) => <Note key={obstacle}>{obstacle}</Note>)}
      {doubted.length > 0 && (
        <Section title={t('notOver')}>
          <AssumptionRows campaign={campaign} assumptions={doubted} />
        </Section>
      )}
    </>
  );
}
