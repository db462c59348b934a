import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../api/membership';
import { useLiveQuery } from '../../api/use-live-query';
import { PlayDetails } from '../../components/play-details/play-details';
import { Note, Tags } from '../../ui';
import { CorrectPlayButton, Imported } from './correct-play';

/** For a campaign that came from a play log. */
export function ImportedPlayNote({ campaignId }: { campaignId: string }): ReactNode {
  const t = useTranslations('transfer');
  const { canWrite } = useMembership();
  const imported = useLiveQuery(Imported, { campaignId }).data?.campaign.imported;
  if (!imported) return null;
  return (
    <>
      <div className="stack">
        <Note>{t('imported.from', { source: t(`source.${imported.source}`) })}</Note>
        <Tags items={imported.labels} />
        {canWrite && <CorrectPlayButton campaignId={campaignId} />}
      </div>
      <PlayDetails campaignId={campaignId} span={1} />
    </>
  );
}
