import type { ReactNode } from 'react';
import { Stepper } from '../../ui';

interface CounterFieldsProps<Name extends string> {
  names: readonly Name[];
  values: Partial<Record<NoInfer<Name>, number | null>>;
  labelOf: (name: NoInfer<Name>) => string;
  change: (changes: Record<string, number>) => void;
}

/** A stepper for each of a correction's numbers that its subject has. */
export function CounterFields<Name extends string>(props: CounterFieldsProps<Name>): ReactNode {
  const { names, values, labelOf, change } = props;
  return names.map((name) => {
    const value = values[name];
    if (typeof value !== 'number') return null;
    const least = name === 'turn' ? 1 : 0;
    return <Stepper key={name} label={labelOf(name)} {...{ least, value }} onChange={(to) => change({ [name]: to })} />;
  });
}
