import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Button } from './button';
import { Icon } from './icon';

interface ListFieldProps<Id> {
  legend: string;
  options: readonly { id: Id; name: string }[];
  chosen: readonly Id[];
  /** The same option may be chosen several times. */
  repeats?: boolean;
  onChange: (chosen: Id[]) => void;
}

export function ListField<Id extends string>({
  legend,
  options,
  chosen,
  repeats,
  onChange,
}: ListFieldProps<Id>): ReactNode {
  const t = useTranslations('form');
  const offered = options.filter(({ id }) => repeats === true || !chosen.includes(id));
  const add = (value: string): void =>
    onChange([...chosen, ...offered.flatMap(({ id }) => (id === value ? [id] : []))]);
  return (
    <fieldset className="choices">
      <legend>{legend}</legend>
      <div className="list-field">
        {chosen.map((id, index) => {
          const name = options.find((option) => option.id === id)?.name ?? '';
          return (
            <Button key={index} aria-label={t('remove', { name })} onClick={() => onChange(chosen.toSpliced(index, 1))}>
              <bdi>{name}</bdi>
              <Icon name="cross" />
            </Button>
          );
        })}
        <label className="button">
          <Icon name="plus" />
          <span aria-hidden>{t('add')}</span>
          <select aria-label={t('add')} value="" onChange={({ target }) => add(target.value)}>
            <option value="" disabled>
              {t('add')}
            </option>
            {offered.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
      </div>
    </fieldset>
  );
}
