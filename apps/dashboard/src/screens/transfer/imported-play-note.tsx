import './transfer.css';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useLiveQuery } from '../../api/use-live-query';
import { Tags } from '../../ui';
import { useDay } from './use-day';

const Imported = graphql(`
  query Imported($campaignId: ID!) {
    campaign(id: $campaignId) {
      imported {
        source
        date
        minutes
        names
        comment
      }
    }
  }
`);

/** What a play log said, for a campaign that came from one. */
export function ImportedPlayNote({ campaignId }: { campaignId: string }): ReactNode {
  const t = useTranslations('transfer');
  const day = useDay();
  const imported = useLiveQuery(Imported, { campaignId }).data?.campaign.imported;
  if (!imported) return null;
  const { source, date, minutes, names, comment } = imported;
  return (
    <div className="card stack">
      <strong>{t('imported.from', { source: t(`source.${source}`) })}</strong>
      <Tags items={[...new Set([day(date, 'long'), ...(minutes ? [t('minutes', { minutes })] : []), ...names])]} />
      {comment && (
        <p className="logged-comment" dir="auto">
          {comment}
        </p>
      )}
    </div>
  );
}
