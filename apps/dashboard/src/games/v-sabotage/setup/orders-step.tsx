import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { Note, PickOne, Stepper, Tags, TextField } from '../../../ui';
import type { StepProps } from './draft';
import { DrawsField } from './draws-field';
import { SetupOptions } from './options';
import type { Preview } from './preview';

const levels = ['normal', 'veteran'] as const;

function namesOf(ids: string[], options: { id: string; name: string }[]): string[] {
  return ids.flatMap((id) => options.find((option) => option.id === id)?.name ?? []);
}

interface OrdersStepProps extends StepProps {
  preview: Preview;
  /** Whether it asks for the game's name. */
  named?: boolean;
}

export function OrdersStep({ draft, change, preview, named = true }: OrdersStepProps): ReactNode {
  const t = useTranslations('vSabotage.setup');
  const format = useFormatter();
  const missions = namesOf(draft.missions, draft.scope === 'terrain' ? preview.terrains : preview.operations);

  return (
    <>
      <div className="folder card stack">
        <p className="kicker">{t(`scope.${draft.scope}`)}</p>
        <h2 dir="auto">{missions.join(' → ')}</h2>
        <p>{format.list(namesOf(draft.commandos, preview.commandos))}</p>
        <Tags items={[...namesOf(draft.modes, preview.modes), ...namesOf([preview.expansion], preview.expansions)]} />
        {preview.notices.map((notice) => (
          <Note key={notice}>{notice}</Note>
        ))}
      </div>
      <PickOne
        legend={t('level')}
        layout="segments"
        options={levels.map((id) => ({ id, name: t(id) }))}
        chosen={draft.veteran ? 'veteran' : 'normal'}
        onChange={(level) => change({ veteran: level === 'veteran' })}
      />
      <SetupOptions
        legend={t('modifiers')}
        hint={t('modifiersHint')}
        options={preview.modifiers}
        chosen={draft.modifiers}
        onChange={(modifiers) => change({ modifiers })}
      />
      <DrawsField preview={preview} chosen={draft.digital} onChange={(digital) => change({ digital })} />
      <Stepper label={t('ssTokens')} least={0} value={draft.ssTokens} onChange={(ssTokens) => change({ ssTokens })} />
      {named && (
        <TextField
          label={t('name')}
          placeholder={format.list(missions)}
          value={draft.name}
          onChange={(name) => change({ name })}
        />
      )}
    </>
  );
}
