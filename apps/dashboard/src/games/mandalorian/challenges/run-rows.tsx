import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { ResultOf } from '../../../api/graphql';
import { Caption, RowLink, Stamp } from '../../../ui';
import { reportPath } from '../model/paths';
import { RunFields } from '../model/state';

export interface CampaignRun {
  run: ResultOf<typeof RunFields>;
  campaignId: string;
  /** Given where runs of several campaigns stand together. */
  campaignName?: string;
}

const tones = { GOING: 'accent', COMPLETE: 'good', BROKEN: 'bad' } as const;

/** Each leads to the mission that broke it, or else to its latest. */
export function RunRows({ runs }: { runs: CampaignRun[] }): ReactNode {
  const t = useTranslations('mandalorian.runs.status');
  return (
    <ul className="rows">
      {runs.map(({ run: { status, text, missions, brokenBy }, campaignId, campaignName }) => (
        <RowLink
          key={`${campaignId} ${missions.join()}`}
          to={reportPath(campaignId, brokenBy ?? Math.max(...missions))}
        >
          <Caption title={text} detail={campaignName} />
          <Stamp tone={tones[status]}>{t(status)}</Stamp>
        </RowLink>
      ))}
    </ul>
  );
}
