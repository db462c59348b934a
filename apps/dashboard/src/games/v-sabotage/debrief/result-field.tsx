import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { PickOne } from '../../../ui';

export const results = ['WON', 'LOST'] as const;

export type Result = (typeof results)[number];

export function ResultField(choice: { chosen: Result; onChange: (result: Result) => void }): ReactNode {
  const t = useTranslations('vSabotage.debrief');
  const options = results.map((id) => ({ id, name: t(id) }));
  return <PickOne legend={t('result')} layout="segments" options={options} {...choice} />;
}
