import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { Refusal } from '../graphql/errors';
import { TextField } from '../look/fields';
import { Note } from '../look/marks';
import { Why } from '../look/rule-button';
import { FormSheet } from '../look/sheet';
import { useControls } from './controls';

interface OverrideSheetProps {
  refusal: Refusal;
  onOverride: (note: string | null) => void;
  onClose: () => void;
}

export function OverrideSheet({ refusal, onOverride, onClose }: OverrideSheetProps): ReactNode {
  const t = useTranslations('table');
  const { pending } = useControls();
  const [note, setNote] = useState('');
  return (
    <FormSheet
      title={t('refused')}
      submit={t('override')}
      command={{ pending, error: undefined }}
      onClose={onClose}
      onSubmit={() => onOverride(note.trim() || null)}
    >
      <Note tone="bad">
        <Why refusal={refusal} />
      </Note>
      <p className="hint">{t('overrideHint')}</p>
      <TextField label={t('note')} value={note} onChange={setNote} />
    </FormSheet>
  );
}
