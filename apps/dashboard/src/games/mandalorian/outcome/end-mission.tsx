import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { DialogButton } from '../../../ui';
import { usePlay } from '../model/play';
import type { Campaign } from '../model/state';
import { OutcomeDialog } from './outcome-dialog';

export function EndMission({ campaign, onEnded }: { campaign: Campaign; onEnded?: () => unknown }): ReactNode {
  const t = useTranslations('mandalorian.outcome');
  const play = usePlay(campaign);

  const dialog = (close: () => void): ReactNode => (
    <OutcomeDialog
      campaignId={campaign.id}
      draftName={`outcome/${campaign.id}/${campaign.board.missions.length}`}
      actionOf={(endMission) => ({ endMission })}
      submission={{ ...play, send: (endMission) => play.send({ endMission }, onEnded) }}
      onClose={close}
    />
  );

  return <DialogButton dialog={dialog}>{t('end')}</DialogButton>;
}
