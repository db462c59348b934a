import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Choice } from '../../../look/choice';
import { PickMany, PickOne } from '../../../look/pick';
import { CorrectionForm } from '../../../table/correction-form';
import { CounterFields } from '../../../table/counter-fields';
import type { PlanningCard } from '../box/planning-cards';
import type { Board } from '../campaign/state';
import { subjectsOf } from './subjects';

const counters = ['damage', 'disrupt', 'beacon'] as const;

interface CorrectionSheetProps {
  board: Board;
  planningCards: PlanningCard[];
  onClose: () => void;
}

export function CorrectionSheet({ board, planningCards, onClose }: CorrectionSheetProps): ReactNode {
  const t = useTranslations('mandalorian.correction');
  return (
    <CorrectionForm subjects={subjectsOf(board, t('table'))} onClose={onClose}>
      {({ values, change }) => (
        <>
          <CounterFields
            names={counters}
            values={values}
            labelOf={(name) => t(name)}
            onChange={(name, next) => change({ [name]: next })}
          />
          {typeof values.abilityUsed === 'boolean' && (
            <div data-layout="rows">
              <Choice
                label={t('abilityUsed')}
                checked={values.abilityUsed}
                onChange={() => change({ abilityUsed: !values.abilityUsed })}
              />
            </div>
          )}
          {values.planning && (
            <PickMany
              legend={t('planning')}
              options={planningCards}
              chosen={values.planning}
              onChange={(planning) => change({ planning })}
            />
          )}
          {values.seat && (
            <PickOne
              legend={t('seat')}
              options={board.seats.map(({ number, name }) => ({ id: number, name }))}
              chosen={values.seat}
              onChange={(seat) => change({ seat })}
            />
          )}
        </>
      )}
    </CorrectionForm>
  );
}
