import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { DialogButton } from '../../../look/sheet';
import { usePlay } from '../campaign/play';
import type { Campaign } from '../campaign/state';
import { OutcomeSheet } from './outcome-sheet';

export function EndMission({ campaign, onEnded }: { campaign: Campaign; onEnded?: () => unknown }): ReactNode {
  const t = useTranslations('mandalorian.outcome');
  const play = usePlay(campaign);

  const dialog = (close: () => void): ReactNode => (
    <OutcomeSheet
      campaignId={campaign.id}
      draftName={`outcome/${campaign.id}/${campaign.board.missions.length}`}
      actionOf={(endMission) => ({ endMission })}
      file={{ ...play, send: (endMission) => play.send({ endMission }, onEnded) }}
      onClose={close}
    />
  );

  return <DialogButton dialog={dialog}>{t('end')}</DialogButton>;
}
