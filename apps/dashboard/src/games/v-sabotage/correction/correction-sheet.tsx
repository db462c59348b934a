import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { Choice, Choices } from '../../../look/choice';
import { TextField } from '../../../look/fields';
import { FormSheet } from '../../../look/sheet';
import { useControls } from '../../../table/controls';
import type { Action } from '../campaign/play';
import type { Trooper } from '../campaign/state';
import type { BoardProps, Correction, FieldsProps } from './correction';
import { HoldingsFields } from './holdings-fields';
import { PlainFields } from './plain-fields';
import { subjectsOf } from './subjects';

interface CorrectionSheetProps extends BoardProps {
  /** Whose sheet it opens on. */
  trooper: Trooper | undefined;
  onClose: () => void;
}

export function CorrectionSheet({ board, trooper, onClose }: CorrectionSheetProps): ReactNode {
  const t = useTranslations();
  const controls = useControls();
  const [{ key, changes }, setDraft] = useState<{ key?: string; changes: Correction }>({
    key: trooper?.commando.id,
    changes: {},
  });
  const [note, setNote] = useState('');
  const subjects = subjectsOf(board);
  const subject = subjects.find((it) => it.key === key) ?? subjects[0];
  const fields: FieldsProps = {
    values: { ...subject?.logged, ...changes },
    change: (more) => setDraft({ key, changes: { ...changes, ...more } }),
  };
  const action: Action = { correct: { ...subject?.address, ...changes, note: note.trim() || null } };

  return (
    <FormSheet
      title={t('vSabotage.correction.title')}
      command={controls}
      onSubmit={() => controls.send(action, onClose)}
      onClose={() => {
        controls.clearError();
        onClose();
      }}
    >
      <Choices legend={t('vSabotage.correction.subject')} layout="segments">
        {subjects.map((it) => (
          <Choice
            key={it.key}
            group="subject"
            label={it.name}
            checked={it === subject}
            onChange={() => setDraft({ key: it.key, changes: {} })}
          />
        ))}
      </Choices>
      <PlainFields {...fields} />
      {subject?.trooper && <HoldingsFields board={board} trooper={subject.trooper} {...fields} />}
      <TextField label={t('table.note')} value={note} onChange={setNote} />
    </FormSheet>
  );
}
