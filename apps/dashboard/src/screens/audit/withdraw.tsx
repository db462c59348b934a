import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { partsOf } from '../../games/registry/parts';
import type { VersionedCampaign } from '../../outbox/use-outbox';
import { usePlayCommand } from '../../outbox/use-play-command';
import { CommandButton } from '../../ui';

export function Withdraw({
  campaign,
  span,
  challengeId,
}: {
  campaign: VersionedCampaign;
  span: number;
  challengeId: string;
}): ReactNode {
  const t = useTranslations('audit');
  const play = usePlayCommand(campaign);
  return (
    <CommandButton
      icon="cross"
      command={play}
      onClick={() => play.send(partsOf(campaign.game).claimWithdrawal(span, challengeId))}
    >
      {t('withdraw')}
    </CommandButton>
  );
}
