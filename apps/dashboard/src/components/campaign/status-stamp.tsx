import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { Schema } from '../../api/graphql';
import { Stamp } from '../../ui';

const tones = { PLAYING: 'accent', WON: 'good', LOST: 'bad', ABANDONED: 'neutral', UNKNOWN: 'neutral' } as const;

export function StatusStamp({ status }: { status: Schema<'CampaignStatus'> }): ReactNode {
  const t = useTranslations('campaign.status');
  return <Stamp tone={tones[status]}>{t(status)}</Stamp>;
}
