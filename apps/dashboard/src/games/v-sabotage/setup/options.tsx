import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { Refusal } from '../../../api/errors';
import { toggled } from '../../../data/toggled';
import { Choice, Choices, Collapsible, RuleButton } from '../../../ui';

interface Option<Id> {
  id: Id;
  name: string;
  refusal: Refusal | null;
}

interface SetupOptionsProps<Id> {
  legend: string;
  hint?: string;
  options: Option<Id>[];
  /** The options before any choice. Given these, no choice moves an option from under the next tap. */
  atFirst?: Option<Id>[];
  chosen: Id[];
  onChange: (chosen: Id[]) => void;
}

const REFUSALS_IN_PLACE = 2;

/** Any number of the server's options. When many are illegal, they and their reasons fold away. */
export function SetupOptions<Id extends string>(props: SetupOptionsProps<Id>): ReactNode {
  const { legend, hint, options, atFirst, chosen, onChange } = props;
  const t = useTranslations('vSabotage.setup');
  const refused = options.filter(({ id, refusal }) => refusal && !chosen.includes(id));
  const barred = refused.filter(({ id }) => (atFirst ?? options).some((first) => first.id === id && first.refusal));
  const folded = barred.length > REFUSALS_IN_PLACE ? barred : [];
  const reasons = refused.flatMap((option) => (folded.includes(option) ? [] : (option.refusal ?? [])));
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
    <div className="stack" data-reasons-below={atFirst !== undefined}>
      <Choices legend={legend} hint={hint} layout="grid">
        {options.filter((option) => !folded.includes(option)).map(choice)}
      </Choices>
      {atFirst &&
        [...new Map(reasons.map(({ message, rule }) => [message, rule]))].map(([reason, rule]) => (
          <p key={reason} className="hint">
            {reason} <RuleButton rule={rule} />
          </p>
        ))}
      {folded.length > 0 && (
        <Collapsible title={t('unavailable', { count: folded.length })}>
          <div data-layout="rows">{folded.map(choice)}</div>
        </Collapsible>
      )}
    </div>
  );
}
