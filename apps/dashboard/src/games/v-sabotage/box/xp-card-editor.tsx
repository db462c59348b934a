import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Choice, TextField } from '../../../ui';
import { ColourField } from './colour-field';
import type { Components } from './components';
import { EntryEditor } from './entry-editor';

export function XpCardEditor({ card }: { card: Components['xpCards'][number] }): ReactNode {
  const t = useTranslations('vSabotage.box');
  const { id, label, colour, loneWolf } = card;
  return (
    <EntryEditor
      name={label}
      initial={{ id, colour, loneWolf, name: card.name ?? '', note: card.note ?? '' }}
      entryOf={(value) => ({ xpCard: { ...value, note: value.note.trim() || null } })}
    >
      {(value, set) => (
        <>
          <TextField
            label={t('missionName')}
            required
            value={value.name}
            onChange={(name) => set({ ...value, name })}
          />
          <TextField label={t('cardNote')} value={value.note} onChange={(note) => set({ ...value, note })} />
          <ColourField value={value.colour} onChange={(next) => set({ ...value, colour: next })} />
          <Choice
            label={t('loneWolfOnly')}
            checked={value.loneWolf}
            onChange={(on) => set({ ...value, loneWolf: on })}
          />
        </>
      )}
    </EntryEditor>
  );
}
