import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Stamp } from '../../../ui';
import type { Mission } from '../model/state';

const tones = { PLAYING: 'accent', WON: 'good', LOST: 'bad', ALL_DOWN: 'bad', ABANDONED: 'neutral' } as const;

export function ResultStamp({ result }: Pick<Mission, 'result'>): ReactNode {
  const t = useTranslations('mandalorian.result');
  const shown = result ?? 'PLAYING';
  return <Stamp tone={tones[shown]}>{t(shown)}</Stamp>;
}
