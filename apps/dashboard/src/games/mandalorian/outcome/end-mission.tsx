import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { VersionedCampaign } from '../../../outbox/use-outbox';
import { type ButtonTone, DialogButton } from '../../../ui';
import { usePlay } from '../model/play';
import type { Board } from '../model/state';
import { OutcomeDialog } from './outcome-dialog';

interface EndMissionProps {
  campaign: VersionedCampaign & { board: Board };
  tone?: ButtonTone;
  onEnded?: () => unknown;
}

export function EndMission({ campaign, tone, onEnded }: EndMissionProps): ReactNode {
  const t = useTranslations('mandalorian.outcome');
  const play = usePlay(campaign);

  const dialog = (close: () => void): ReactNode => (
    <OutcomeDialog
      campaignId={campaign.id}
      draftName={`outcome/${campaign.id}/${campaign.board.missionCount}`}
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
