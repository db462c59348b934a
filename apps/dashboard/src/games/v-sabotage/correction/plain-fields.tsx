import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { CounterFields } from '../../../components/table/counter-fields';
import { Choice } from '../../../ui';
import type { FieldsProps } from './correction';

const counters = [
  'actionPoints',
  'wounds',
  'bonusTokens',
  'turn',
  'objectivesDone',
  'entrances',
  'armedTnt',
  'dangerTokens',
  'luckTokens',
] as const;
const switches = ['visible', 'uniform', 'alarm'] as const;

/** A field for each number and switch that has a value. */
export function PlainFields({ values, change }: FieldsProps): ReactNode {
  const t = useTranslations('vSabotage.correction.field');
  return (
    <>
      <div data-layout="grid">
        {switches.map((name) => {
          const on = values[name];
          return (
            typeof on === 'boolean' && (
              <Choice key={name} label={t(name)} checked={on} onChange={() => change({ [name]: !on })} />
            )
          );
        })}
      </div>
      <CounterFields
        names={counters}
        values={values}
        labelOf={(name) => t(name)}
        onChange={(name, next) => change({ [name]: next })}
      />
    </>
  );
}
