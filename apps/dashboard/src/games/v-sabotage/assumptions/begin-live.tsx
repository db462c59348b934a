import { type ReactNode, useState } from 'react';
import { useMatch, useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { tablePath } from '../../../navigation/paths';
import { Button, Caption, ErrorNote } from '../../../ui';
import { usePlay } from '../model/play';
import type { Campaign } from '../model/state';
import { ConfirmAssumptions } from './confirm-assumptions';

interface BeginLiveProps {
  campaign: Campaign;
  label: string;
  /** Players have other things to do first. */
  muted?: boolean;
}

export function BeginLive({ campaign, label, muted }: BeginLiveProps): ReactNode {
  const t = useTranslations('vSabotage.briefing');
  const navigate = useNavigate();
  const table = tablePath(campaign.id);
  const replace = useMatch(table) !== null;
  const play = usePlay(campaign);
  const [asking, setAsking] = useState(false);
  const unsure = campaign.board.assumptions.some(({ kind }) => kind === 'LAYOUT' || kind === 'KIT');
  const begin = (): void => play.send({ beginLiveLog: true }, () => navigate(table, { replace }));

  return (
    <>
      <Button
        tone={muted ? 'plain' : 'primary'}
        disabled={play.pending}
        onClick={unsure ? () => setAsking(true) : begin}
      >
        <Caption title={label} detail={t('liveHint')} />
      </Button>
      {asking ? (
        <ConfirmAssumptions board={campaign.board} play={play} onBegin={begin} onClose={() => setAsking(false)} />
      ) : (
        <ErrorNote error={play.error} />
      )}
    </>
  );
}
