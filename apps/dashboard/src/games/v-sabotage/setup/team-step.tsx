import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Choice, Choices } from '../../../look/choice';
import { Note } from '../../../look/marks';
import { missionsOf, useBox } from '../box/box';
import type { StepProps } from './draft';
import { Options } from './options';
import type { Preview } from './preview';

export function TeamStep({ draft, change, preview }: StepProps & { preview: Preview }): ReactNode {
  const t = useTranslations('vSabotage.setup');
  const box = useBox().data?.squad.box;
  const first =
    box &&
    missionsOf(box, draft.scope === 'terrain' ? 'terrain' : 'operation').find(({ id }) => id === draft.missions[0]);

  return (
    <>
      <Options
        legend={t('commandos')}
        hint={
          first && t('headcount', { name: first.name, count: first.commandos.value, source: first.commandos.source })
        }
        options={preview.commandos}
        chosen={draft.commandos}
        onChange={(commandos) => change({ commandos })}
      />
      <Options
        legend={t('modes')}
        options={preview.modes.filter(({ id }) => id !== 'CAMPAIGN')}
        chosen={draft.modes}
        onChange={(modes) => change({ modes })}
      />
      {box && box.expansions.length > 0 && (
        <Choices legend={t('expansion')}>
          {preview.expansions.map(({ id, name, refusal }) => (
            <Choice
              key={id}
              group="expansion"
              label={name}
              refusal={refusal}
              checked={id === (draft.expansion ?? preview.expansion)}
              onChange={() => change({ expansion: id })}
            />
          ))}
        </Choices>
      )}
      {draft.commandos.length > 0 && preview.notices.map((notice) => <Note key={notice}>{notice}</Note>)}
    </>
  );
}
