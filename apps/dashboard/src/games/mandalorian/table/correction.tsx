import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { Choice } from '../../../look/choice';
import { Stepper, TextField } from '../../../look/fields';
import { PickMany, PickOne } from '../../../look/pick';
import { FormSheet } from '../../../look/sheet';
import { useControls } from '../../../table/controls';
import type { PlanningCard } from '../box/planning-cards';
import type { Board } from '../campaign/state';
import { subjectsOf, type Values } from './subjects';

const counters = ['damage', 'disrupt', 'beacon'] as const;

interface CorrectionSheetProps {
  board: Board;
  planningCards: PlanningCard[];
  onClose: () => void;
}

export function CorrectionSheet({ board, planningCards, onClose }: CorrectionSheetProps): ReactNode {
  const t = useTranslations('mandalorian.correction');
  const shared = useTranslations('table');
  const controls = useControls();

  const [draft, setDraft] = useState<{ name?: string; changes: Values }>({ changes: {} });
  const [note, setNote] = useState('');
  const subjects = subjectsOf(board, t('table'));
  const subject = subjects.find(({ name }) => name === draft.name) ?? subjects[0];
  const values = { ...subject?.logged, ...draft.changes };
  const change = (more: Values): void => setDraft({ ...draft, changes: { ...draft.changes, ...more } });
  const correct: Values = { ...subject?.address, ...draft.changes, note: note.trim() || null };

  return (
    <FormSheet
      title={t('title')}
      command={controls}
      onClose={() => {
        controls.clearError();
        onClose();
      }}
      onSubmit={() => controls.send({ correct }, onClose)}
    >
      <PickOne
        legend={t('subject')}
        layout="segments"
        options={subjects.map(({ name }) => ({ id: name, name }))}
        chosen={subject?.name}
        onChange={(name) => setDraft({ name, changes: {} })}
      />
      {counters.map((name) => {
        const value = values[name];
        return (
          typeof value === 'number' && (
            <Stepper key={name} label={t(name)} least={0} value={value} onChange={(next) => change({ [name]: next })} />
          )
        );
      })}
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
      <TextField label={shared('note')} value={note} onChange={setNote} />
    </FormSheet>
  );
}
