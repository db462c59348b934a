import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { Versioned } from '../../../campaign/use-campaign-command';
import { Button } from '../../../look/button';
import { usePlay } from '../campaign/play';
import { OutcomeSheet } from './outcome-sheet';

export function EndMission({ campaign, onEnded }: { campaign: Versioned; onEnded?: () => unknown }): ReactNode {
  const t = useTranslations('mandalorian.outcome');
  const play = usePlay(campaign);
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button onClick={() => setAsking(true)}>{t('end')}</Button>
      {asking && (
        <OutcomeSheet
          campaignId={campaign.id}
          actionOf={(endMission) => ({ endMission })}
          file={{ ...play, send: (endMission) => play.send({ endMission }, onEnded) }}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
