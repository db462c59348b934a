import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { Schema } from '../../../api/graphql';
import { ListField } from '../../../ui';
import type { Components } from './components';
import { EntryEditor } from './entry-editor';

type Kit = Components['kits'][number];
type KitInput = Schema<'VSabotageKitInput'>;

export const kitInput = ({ commando, items }: Kit): KitInput => ({
  commando: commando.id,
  items: items.map(({ id }) => id),
});

interface KitFieldProps {
  name: string;
  box: Components;
  kit: KitInput;
  onChange: (kit: KitInput) => void;
}

export function KitField({ name, box, kit, onChange }: KitFieldProps): ReactNode {
  const t = useTranslations('vSabotage.box');
  return (
    <ListField
      legend={t('kitOf', { name })}
      repeats
      options={box.items}
      chosen={kit.items}
      onChange={(items) => onChange({ ...kit, items })}
    />
  );
}

export function KitEditor({ box, kit }: { box: Components; kit: Kit }): ReactNode {
  const { name } = kit.commando;
  return (
    <EntryEditor name={name} initial={kitInput(kit)} entryOf={(value) => ({ kit: value })}>
      {(value, set) => <KitField name={name} box={box} kit={value} onChange={set} />}
    </EntryEditor>
  );
}
