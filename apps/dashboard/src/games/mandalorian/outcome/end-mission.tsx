import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { Button } from '../../../look/button';
import { usePlay } from '../campaign/play';
import type { Campaign } from '../campaign/state';
import { OutcomeSheet } from './outcome-sheet';

export function EndMission({ campaign, onEnded }: { campaign: Campaign; onEnded?: () => unknown }): ReactNode {
  const t = useTranslations('mandalorian.outcome');
  const play = usePlay(campaign);
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button onClick={() => setAsking(true)}>{t('end')}</Button>
      {asking && (
        <OutcomeSheet
          campaignId={campaign.id}
          draftName={`outcome/${campaign.id}/${campaign.board.missions.length}`}
          actionOf={(endMission) => ({ endMission })}
          file={{ ...play, send: (endMission) => play.send({ endMission }, onEnded) }}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
