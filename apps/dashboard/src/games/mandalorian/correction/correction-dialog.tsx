import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { CorrectionForm } from '../../../components/table/correction-form';
import { CounterFields } from '../../../components/table/counter-fields';
import { Choice, PickMany, PickOne } from '../../../ui';
import type { PlanningCard } from '../box/planning-cards';
import type { Board } from '../model/state';
import { subjectsOf } from './subjects';

const counters = ['damage', 'disrupt', 'beacon'] as const;

interface CorrectionDialogProps {
  board: Board;
  planningCards: PlanningCard[];
  onClose: () => void;
}

export function CorrectionDialog({ board, planningCards, onClose }: CorrectionDialogProps): ReactNode {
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
