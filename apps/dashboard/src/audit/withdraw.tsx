import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { partsOf } from '../games/games';
import { CommandButton } from '../look/loaded';
import type { Shown } from '../outbox/use-outbox';
import { usePlaying } from '../outbox/use-playing';

export function Withdraw({
  campaign,
  span,
  challengeId,
}: {
  campaign: Shown;
  span: number;
  challengeId: string;
}): ReactNode {
  const t = useTranslations('audit');
  const play = usePlaying(campaign);
  return (
    <CommandButton
      icon="cross"
      command={play}
      onClick={() => play.send(partsOf(campaign.game).amending.withdrawal(span, challengeId))}
    >
      {t('withdraw')}
    </CommandButton>
  );
}
