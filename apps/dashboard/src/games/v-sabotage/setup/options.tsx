import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Choice, Choices } from '../../../look/choice';
import { Fold } from '../../../look/screen';
import { toggled } from '../../../toggled';

interface Option<Id> {
  id: Id;
  name: string;
  refusal: { message: string } | null;
}

interface OptionsProps<Id> {
  legend: string;
  hint?: string;
  options: Option<Id>[];
  chosen: Id[];
  onChange: (chosen: Id[]) => void;
}

const REFUSALS_IN_PLACE = 2;

/** Any number of the server's options. When many are illegal, they and their reasons fold away. */
export function Options<Id extends string>({ legend, hint, options, chosen, onChange }: OptionsProps<Id>): ReactNode {
  const t = useTranslations('vSabotage.setup');
  const refused = options.filter(({ id, refusal }) => refusal && !chosen.includes(id));
  const folded = refused.length > REFUSALS_IN_PLACE ? refused : [];
  const choice = ({ id, name, refusal }: Option<Id>): ReactNode => (
    <Choice
      key={id}
      label={name}
      refusal={refusal}
      checked={chosen.includes(id)}
      onChange={() => onChange(toggled(chosen, id))}
    />
  );

  return (
    <div className="stack">
      <Choices legend={legend} hint={hint} layout="grid">
        {options.filter((option) => !folded.includes(option)).map(choice)}
      </Choices>
      {folded.length > 0 && (
        <Fold title={t('unavailable', { count: folded.length })}>
          <div data-layout="rows">{folded.map(choice)}</div>
        </Fold>
      )}
    </div>
  );
}
