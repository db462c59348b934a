import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Note, PickOne } from '../../../ui';
import { missionsOf, useBox } from '../box/box';
import { AddOwnCommando } from '../box/own';
import { blankDraft, kindOf, type StepProps } from './draft';
import { SetupOptions } from './options';
import { type Preview, usePreview } from './preview';

export function TeamStep({ draft, change, preview }: StepProps & { preview: Preview }): ReactNode {
  const t = useTranslations('vSabotage.setup');
  const box = useBox().data?.squad.box;
  const first = box && missionsOf(box, kindOf(draft.scope)).find(({ id }) => id === draft.missions[0]);
  // Last time's team is ticked already, and must not veto the choices that come before it.
  const { modes, expansions } = usePreview({ ...draft, commandos: [] }).data?.preview ?? preview;
  const untouched = usePreview({ ...draft, modes: blankDraft.modes, commandos: [] }).data?.preview ?? preview;
  const expansion = draft.expansion ?? preview.expansion;

  return (
    <>
      <SetupOptions
        legend={t('modes')}
        options={modes.filter(({ id }) => id !== 'CAMPAIGN')}
        chosen={draft.modes}
        onChange={(chosen) => change({ modes: chosen })}
      />
      <SetupOptions
        legend={t('commandos')}
        hint={
          first && t('headcount', { name: first.name, count: first.commandos.value, source: first.commandos.source })
        }
        options={preview.commandos}
        atFirst={untouched.commandos}
        chosen={draft.commandos}
        onChange={(commandos) => change({ commandos })}
      />
      <AddOwnCommando />
      {box && box.expansions.length > 0 && (
        <PickOne
          legend={t('expansion')}
          layout="rows"
          options={expansions}
          chosen={expansion}
          onChange={(next) => change({ expansion: next })}
        />
      )}
      {draft.commandos.length > 0 && preview.notices.map((notice) => <Note key={notice}>{notice}</Note>)}
    </>
  );
}
