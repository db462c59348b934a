import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { Schema } from '../../../api/graphql';
import { CorrectionForm, type Subject } from '../../../components/table/correction-form';
import { CounterFields } from '../../../components/table/counter-fields';
import { Choice, PickMany, PickOne } from '../../../ui';
import { usePlanningCards } from '../box/planning-cards';
import type { Board } from '../model/state';

const counters = ['damage', 'disrupt', 'beacon'] as const;

interface CorrectionDialogProps {
  board: Board;
  onClose: () => void;
}

export function CorrectionDialog({ board, onClose }: CorrectionDialogProps): ReactNode {
  const t = useTranslations('mandalorian.correction');
  const planningCards = usePlanningCards();
  return (
    <CorrectionForm subjects={subjectsOf(board, t('table'))} onClose={onClose}>
      {({ values, change }) => (
        <>
          <CounterFields names={counters} values={values} labelOf={(name) => t(name)} change={change} />
          {typeof values.abilityUsed === 'boolean' && (
            <div data-layout="rows">
              <Choice
                label={t('abilityUsed')}
                checked={values.abilityUsed}
                onChange={(abilityUsed) => change({ abilityUsed })}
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

type Values = Schema<'MandalorianCorrection'>;

function subjectsOf({ figures, enemies, slots, seats, beacon }: Board, tableName: string): Subject<Values>[] {
  const subjects: Omit<Subject<Values>, 'id'>[] = [
    ...figures
      .filter(({ condition }) => condition === 'ACTIVE')
      .map(({ character, damage, abilityReady, planning }) => ({
        name: character.name,
        address: { character: character.id },
        logged: {
          damage,
          abilityUsed: abilityReady === null ? null : !abilityReady,
          planning: planning.map(({ id }) => id),
        },
      })),
    ...enemies.map(({ name, number, damage, disrupt }) => ({
      name,
      address: { enemy: number },
      logged: { damage, disrupt },
    })),
    ...slots.map(({ name, id, disrupt }) => ({ name, address: { slot: id }, logged: { disrupt } })),
    { name: tableName, address: {}, logged: { beacon, seat: seats.find(({ current }) => current)?.number } },
  ];
  return subjects.map((subject) => ({ ...subject, id: subject.name }));
}
