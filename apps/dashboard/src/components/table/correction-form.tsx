import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { Button, Caption, Dialog, ErrorNote, FormDialog, PickOne, TextField } from '../../ui';
import { useControls } from './controls';

/** Something whose tracked values can be put right. */
export interface Subject<Values> {
  id: string;
  name: string;
  /** The fields that name it in a correction. */
  address: Values;
  logged: Values;
}

export interface CorrectionFieldsProps<Values> {
  /** The values as logged, under those that players changed. */
  values: Values;
  change: (changes: Values) => void;
}

/** What a correction leaves open. Each answer adds its values to the correction. */
export interface Question<Values> {
  title: string;
  answers: readonly { label: string; detail: string; values: Values }[];
}

interface CorrectionFormProps<Values> {
  subjects: readonly Subject<Values>[];
  /** The id of the subject that it opens on, if not the first. */
  first?: string;
  /** Asked on Save, if there is one for these changes. */
  questionOn?: (changes: Values, subject: Subject<Values>) => Question<Values> | undefined;
  onClose: () => void;
  children: (fields: CorrectionFieldsProps<Values>, subject: string) => ReactNode;
}

/** Only what players changed is sent. */
export function CorrectionForm<Values extends object>(props: CorrectionFormProps<Values>): ReactNode {
  const { subjects, first, questionOn, onClose, children } = props;
  const t = useTranslations('table');
  const controls = useControls();
  const [{ id, changes }, setDraft] = useState<{ id?: string; changes?: Values }>({ id: first });
  const [note, setNote] = useState('');
  const [asking, setAsking] = useState(false);
  const subject = subjects.find((it) => it.id === id) ?? subjects[0];
  const change = (more: Values): void => setDraft({ id, changes: { ...changes, ...more } });
  const question = subject && changes && questionOn?.(changes, subject);

  function save(answer?: Values): void {
    controls.send({ correct: { ...subject?.address, ...changes, ...answer, note: note.trim() || null } }, onClose);
  }

  function close(): void {
    controls.clearError();
    onClose();
  }

  return (
    <>
      <FormDialog
        title={t('correction.title')}
        command={controls}
        onClose={close}
        onSubmit={() => (question ? setAsking(true) : save())}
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
      </FormDialog>
      {asking && question && (
        <Dialog title={question.title} onClose={() => setAsking(false)}>
          {question.answers.map(({ label, detail, values }) => (
            <Button key={label} waiting={controls.pending} onClick={() => save(values)}>
              <Caption title={label} detail={detail} />
            </Button>
          ))}
          <ErrorNote error={controls.error} />
        </Dialog>
      )}
    </>
  );
}
