import type { ComponentProps, ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Button } from './button';

type TextFieldProps = Omit<ComponentProps<'input'>, 'onChange'> & { label: string; onChange?: (text: string) => void };

export function TextField({ label, onChange, ...rest }: TextFieldProps): ReactNode {
  return (
    <label className="field">
      <span>{label}</span>
      <input dir="auto" autoComplete="off" onChange={({ target }) => onChange?.(target.value)} {...rest} />
    </label>
  );
}

interface StepperProps {
  label: string;
  value: number;
  least?: number;
  onChange: (value: number) => void;
  mark?: ReactNode;
}

export function Stepper({ label, value, least = 1, onChange, mark }: StepperProps): ReactNode {
  const t = useTranslations('form');
  return (
    <div className="stepper" role="group" aria-label={label}>
      <span>
        {label} {mark}
      </span>
      <Button
        data-square
        data-repeats
        aria-label={t('fewer')}
        disabled={value <= least}
        onClick={() => onChange(value - 1)}
      >
        −
      </Button>
      <output>{value}</output>
      <Button data-square data-repeats aria-label={t('more')} onClick={() => onChange(value + 1)}>
        +
      </Button>
    </div>
  );
}

export function Form({ onSubmit, children }: { onSubmit: () => void; children: ReactNode }): ReactNode {
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}
