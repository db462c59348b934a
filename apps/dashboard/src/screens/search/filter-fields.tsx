import { type ReactNode, useId } from 'react';
import { useTranslations } from 'use-intl';
import type { Schema } from '../../api/graphql';
import { Button, TextField } from '../../ui';
import type { SearchFilter } from './filter';

type Named = readonly { id: string; name: string }[];

/** Terrains or missions: by number in a campaign, and by id across a squad. */
export interface Places {
  field: 'span' | 'place';
  options: Named;
}

interface FilterFieldsProps {
  game: Schema<'GameId'>;
  choices: Record<'kinds' | 'subjects' | 'players', Named> & { places: Places };
  asked: SearchFilter;
  onChange: (asked: SearchFilter) => void;
}

export function FilterFields({
  game,
  choices: { kinds, subjects, players, places },
  asked,
  onChange,
}: FilterFieldsProps): ReactNode {
  const t = useTranslations('timeline.search');
  const bound = (field: keyof SearchFilter): { value: string; onChange: (value: string) => void } => ({
    value: asked[field] ?? '',
    onChange: (value) => onChange({ ...asked, [field]: value }),
  });
  return (
    <div className="filters">
      <Select label={t('kind')} options={kinds} {...bound('kind')} />
      <Select label={t('subject', { game })} options={subjects} {...bound('subject')} />
      <Select label={t('place', { game })} options={places.options} {...bound(places.field)} />
      <Select label={t('player')} options={players} {...bound('player')} />
      <TextField label={t('since')} type="date" {...bound('since')} />
      <TextField label={t('until')} type="date" {...bound('until')} />
      <TextField label={t('turn')} inputMode="numeric" placeholder={t('any')} {...bound('turn')} />
      <Button disabled={Object.keys(asked).length === 0} onClick={() => onChange({})}>
        {t('clear')}
      </Button>
      {asked.result && <p className="hint">{t('behindRate')}</p>}
    </div>
  );
}

interface SelectProps {
  label: string;
  options: Named;
  value: string;
  /** It does not offer “Any”. */
  required?: boolean;
  onChange: (id: string) => void;
}

export function Select({ label, options, value, required, onChange }: SelectProps): ReactNode {
  const t = useTranslations('timeline.search');
  const id = useId();
  return (
    <div className="field">
      <span id={id}>{label}</span>
      <select aria-labelledby={id} value={value} onChange={({ target }) => onChange(target.value)}>
        {!required && <option value="">{t('any')}</option>}
        {options.map((option) => (
          <option key={option.id} value={option.id}>
            {option.name}
          </option>
        ))}
      </select>
    </div>
  );
}
