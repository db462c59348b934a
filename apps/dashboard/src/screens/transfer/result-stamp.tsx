import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Stamp } from '../../ui';
import type { Result } from './preview';

const tones = { WON: 'good', LOST: 'bad', ABANDONED: 'neutral', UNKNOWN: 'neutral' } as const;

export function ResultStamp({ result }: { result: Result }): ReactNode {
  return <Stamp tone={tones[result]}>{useTranslations('transfer.result')(result)}</Stamp>;
}
