import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { Refusal } from '../../api/errors';
import { FormDialog, Note, RefusalReason, TextField } from '../../ui';
import { useControls } from './controls';

interface OverrideDialogProps {
  refusal: Refusal;
  onOverride: (note: string | null) => void;
  onClose: () => void;
}

export function OverrideDialog({ refusal, onOverride, onClose }: OverrideDialogProps): ReactNode {
  const t = useTranslations('table');
  const { pending } = useControls();
  const [note, setNote] = useState('');
  return (
    <FormDialog
      title={t('refused')}
      submit={t('override')}
      command={{ pending, error: undefined }}
      onClose={onClose}
      onSubmit={() => onOverride(note.trim() || null)}
    >
      <Note tone="bad">
        <RefusalReason refusal={refusal} />
      </Note>
      <p className="hint">{t('overrideHint')}</p>
      <TextField label={t('note')} value={note} onChange={setNote} />
    </FormDialog>
  );
}
