import { type ReactNode, useId } from 'react';
import type { Refusal } from '../api/errors';
import { Icon } from './icon';
import { RuleButton } from './rule-button';

interface ChoiceProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
  /** The name of its radio group; without one it is a checkbox. */
  group?: string;
  detail?: ReactNode;
  /** Disables it, and says why. */
  refusal?: Refusal | null;
  /** Shown in the box in place of the tick. */
  order?: number;
  end?: ReactNode;
}

export function Choice({ label, checked, onChange, group, detail, refusal, order, end }: ChoiceProps): ReactNode {
  const id = useId();
  const refused = !checked && refusal;
  return (
    <label className="choice">
      <input
        className="covering"
        type={group ? 'radio' : 'checkbox'}
        name={group}
        checked={checked}
        disabled={Boolean(refused)}
        onChange={() => onChange(!checked)}
        aria-labelledby={`${id}-label`}
        aria-describedby={`${id}-detail`}
      />
      <span className="choice-box" aria-hidden>
        {checked && (order ?? <Icon name="check" />)}
      </span>
      <span className="caption">
        <strong id={`${id}-label`} dir="auto">
          {label}
        </strong>
        <span id={`${id}-detail`} className="caption">
          {detail && <small>{detail}</small>}
          {refused && <small className="refusal">{refused.message}</small>}
        </span>
        {refused && <RuleButton rule={refused.rule} />}
      </span>
      {end}
    </label>
  );
}

interface ChoicesProps {
  legend: string;
  hint?: ReactNode;
  layout?: 'rows' | 'grid' | 'segments';
  children: ReactNode;
}

export function Choices({ legend, hint, layout = 'rows', children }: ChoicesProps): ReactNode {
  return (
    <fieldset className="choices">
      <legend>{legend}</legend>
      {hint && <p className="hint">{hint}</p>}
      <div data-layout={layout}>{children}</div>
    </fieldset>
  );
}
