import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { Schema } from '../../../api/graphql';
import { PickOne } from '../../../ui';

export type Result = Schema<'MissionOutcome'>['result'];

export const results: Result[] = ['WON', 'LOST', 'ALL_DOWN', 'ABANDONED'];

export function ResultField(choice: { chosen: Result; onChange: (result: Result) => void }): ReactNode {
  const t = useTranslations('mandalorian.outcome');
  return <PickOne legend={t('result')} options={results.map((id) => ({ id, name: t(id) }))} {...choice} />;
}
