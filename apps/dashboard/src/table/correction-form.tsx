import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { TextField } from '../look/fields';
import { PickOne } from '../look/pick';
import { FormSheet } from '../look/sheet';
import { useControls } from './controls';

/** Something whose tracked values can be put right. */
export interface Subject<Values> {
  id: string;
  name: string;
  /** The fields that name it in a correction. */
  address: Values;
  logged: Values;
}

export interface Correcting<Values> {
  /** The values as logged, under those that players changed. */
  values: Values;
  change: (changes: Values) => void;
}

interface CorrectionFormProps<Values> {
  subjects: readonly Subject<Values>[];
  /** The id of the subject that it opens on, if not the first. */
  first?: string;
  onClose: () => void;
  children: (fields: Correcting<Values>, subject: string) => ReactNode;
}

/** Only what players changed is sent. */
export function CorrectionForm<Values extends object>(props: CorrectionFormProps<Values>): ReactNode {
  const { subjects, first, onClose, children } = props;
  const t = useTranslations('table');
  const controls = useControls();
  const [{ id, changes }, setDraft] = useState<{ id?: string; changes?: Values }>({ id: first });
  const [note, setNote] = useState('');
  const subject = subjects.find((it) => it.id === id) ?? subjects[0];
  const change = (more: Values): void => setDraft({ id, changes: { ...changes, ...more } });
  const correct = { ...subject?.address, ...changes, note: note.trim() || null };

  function close(): void {
    controls.clearError();
    onClose();
  }

  return (
    <FormSheet
      title={t('correction.title')}
      command={controls}
      onClose={close}
      onSubmit={() => controls.send({ correct }, onClose)}
    >
      <PickOne
        legend={t('correction.subject')}
        layout="segments"
        options={subjects}
        chosen={subject?.id}
        onChange={(next) => setDraft({ id: next })}
      />
      {subject && children({ values: { ...subject.logged, ...changes }, change }, subject.id)}
      <TextField label={t('note')} value={note} onChange={setNote} />
    </FormSheet>
  );
}
