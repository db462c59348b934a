import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { type ButtonTone, DialogButton } from '../../../ui';
import { usePlay } from '../model/play';
import type { Campaign } from '../model/state';
import { OutcomeDialog } from './outcome-dialog';

interface EndMissionProps {
  campaign: Campaign;
  tone?: ButtonTone;
  onEnded?: () => unknown;
}

export function EndMission({ campaign, tone, onEnded }: EndMissionProps): ReactNode {
  const t = useTranslations('mandalorian.outcome');
  const play = usePlay(campaign);

  const dialog = (close: () => void): ReactNode => (
    <OutcomeDialog
      campaignId={campaign.id}
      draftName={`outcome/${campaign.id}/${campaign.board.missions.length}`}
      noted={campaign.board.keyMoments}
      actionOf={(endMission) => ({ endMission })}
      submission={{ ...play, send: (endMission) => play.send({ endMission }, onEnded) }}
      onClose={close}
    />
  );

  return (
    <DialogButton tone={tone} dialog={dialog}>
      {t('end')}
    </DialogButton>
  );
}
