import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useSpoilers } from '../../components/box/use-spoilers';
import { PickOne } from '../../ui';
import { type Named, type Result, results } from './preview';

/** Null is unknown, and undefined stands for plays that differ. */
interface FieldProps<Value> {
  value: Value | null | undefined;
  onChange: (value: Value | null) => void;
}

const VARIOUS = '*';

export function MissionField(props: FieldProps<string> & { label?: string; missions: readonly Named[] }): ReactNode {
  const { value = VARIOUS, label, missions, onChange } = props;
  const t = useTranslations('transfer');
  const { shows } = useSpoilers();
  return (
    <label className="field">
      <span>{label ?? t('review.mission')}</span>
      <select value={value ?? ''} onChange={({ target }) => onChange(target.value || null)}>
        {value === VARIOUS && (
          <option value={VARIOUS} disabled>
            {t('review.chooseMission')}
          </option>
        )}
        <option value="">{t('review.notKnown')}</option>
        {missions
          .filter(({ id }) => id === value || shows(id))
          .map(({ id, name }) => (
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
      hint={hint ?? undefined}
      options={results.map((id) => ({ id, name: id === 'UNKNOWN' ? t('review.notKnown') : t(`result.${id}`) }))}
      chosen={value === null ? 'UNKNOWN' : value}
      onChange={(result) => onChange(result === 'UNKNOWN' ? null : result)}
    />
  );
}

export function SameField(props: {
  legend: string;
  value: boolean | undefined;
  onChange: (isSame: boolean) => void;
}): ReactNode {
  const { legend, value, onChange } = props;
  const t = useTranslations('transfer.review');
  return (
    <PickOne
      legend={legend}
      options={(['same', 'another'] as const).map((id) => ({ id, name: t(id) }))}
      chosen={value === undefined ? null : value ? 'same' : 'another'}
      onChange={(id) => onChange(id === 'same')}
    />
  );
}
