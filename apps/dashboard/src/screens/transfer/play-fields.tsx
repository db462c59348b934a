import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { PickOne } from '../../ui';
import { type Named, type Result, results } from './preview';

interface FieldProps<Value> {
  value: Value | null;
  onChange: (value: Value) => void;
}

export function MissionField(props: FieldProps<string> & { label?: string; missions: readonly Named[] }): ReactNode {
  const { value, label, missions, onChange } = props;
  const t = useTranslations('transfer.review');
  return (
    <label className="field">
      <span>{label ?? t('mission')}</span>
      <select value={value ?? ''} onChange={({ target }) => onChange(target.value)}>
        <option value="" disabled>
          {t('chooseMission')}
        </option>
        {missions.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function ResultField(props: FieldProps<Result> & { legend?: string; hint?: string | null }): ReactNode {
  const { value, legend, hint, onChange } = props;
  const t = useTranslations('transfer');
  return (
    <PickOne
      legend={legend ?? t('review.result')}
      layout="segments"
      hint={hint ?? undefined}
      options={results.map((id) => ({ id, name: t(`result.${id}`) }))}
      chosen={value}
      onChange={onChange}
    />
  );
}
