import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { CounterFields } from '../../../components/table/counter-fields';
import { Choice, ListField, Loaded } from '../../../ui';
import { useComponents } from '../box/components';
import type { Trooper } from '../model/state';
import type { BoardProps, FieldsProps } from './correction';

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
      <CounterFields names={counters} values={values} labelOf={(name) => t(name)} change={change} />
    </>
  );
}

/** A field for each list that has a value. */
export function HoldingsFields({
  board,
  trooper,
  values,
  change,
}: BoardProps & FieldsProps & { trooper: Trooper }): ReactNode {
  const t = useTranslations('vSabotage.correction.field');
  const answer = useComponents();
  const cards = [...trooper.cards, ...board.xpDecks];
  const held = values.xpCards ?? [];
  return (
    <>
      {values.items && (
        <Loaded answer={answer}>
          {({ squad }) => (
            <ListField
              legend={t('items')}
              repeats
              options={squad.box.items}
              chosen={values.items ?? []}
              onChange={(items) => change({ items })}
            />
          )}
        </Loaded>
      )}
      {values.xpCards && cards.length > 0 && (
        <ListField legend={t('xpCards')} options={cards} chosen={held} onChange={(xpCards) => change({ xpCards })} />
      )}
      {values.faceDownCards && held.length > 0 && (
        <ListField
          legend={t('faceDownCards')}
          options={cards.filter(({ id }) => held.includes(id))}
          chosen={values.faceDownCards.filter((id) => held.includes(id))}
          onChange={(faceDownCards) => change({ faceDownCards })}
        />
      )}
    </>
  );
}
