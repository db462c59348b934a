import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useLiveQuery } from '../../api/use-live-query';
import { PlayDetails } from '../../components/play-details/play-details';
import { Note } from '../../ui';

const Imported = graphql(`
  query Imported($campaignId: ID!) {
    campaign(id: $campaignId) {
      imported {
        source
      }
    }
  }
`);

/** For a campaign that came from a play log. */
export function ImportedPlayNote({ campaignId }: { campaignId: string }): ReactNode {
  const t = useTranslations('transfer');
  const imported = useLiveQuery(Imported, { campaignId }).data?.campaign.imported;
  if (!imported) return null;
  return (
    <>
      <Note>{t('imported.from', { source: t(`source.${imported.source}`) })}</Note>
      <PlayDetails campaignId={campaignId} span={1} />
    </>
  );
}
