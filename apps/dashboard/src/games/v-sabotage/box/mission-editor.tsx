import './box.css';
import { type ReactNode, use, useState } from 'react';
import { useTranslations } from 'use-intl';
import { AfterBoxEdit } from '../../../components/box/after-edit';
import { Button, DialogButton, FormDialog, PickOne, SourceMark, Stepper, TextField } from '../../../ui';
import { type Mission, type MissionKind, useBoxEdit } from './box';
import { type Stages, StagesField } from './stages-field';

interface MissionEditorProps {
  kind: MissionKind;
  /** Without one, a new one is added. */
  mission?: Mission;
}

interface Changes {
  name?: string;
  box?: Mission['box'];
  commandos?: number;
}

const boxes = ['BASE', 'GHOST', 'RESISTANCE', 'SECRET_WEAPONS'] as const;
const blank = { name: '', box: 'BASE', commandos: 2 } as const;
const blankStages: Stages = [[null], [null]];

export function MissionEditor({ kind, mission }: MissionEditorProps): ReactNode {
  const t = useTranslations();

  const title = mission ? t('box.correct', { name: mission.name }) : t(`vSabotage.box.add.${kind}`);
  const face = mission ? ({ icon: 'pencil', label: title } as const) : ({ icon: 'plus', children: title } as const);

  return <DialogButton {...face} dialog={(onClose) => <MissionDialog {...{ kind, mission, title, onClose }} />} />;
}

function MissionDialog({
  kind,
  mission,
  title,
  onClose,
}: MissionEditorProps & { title: string; onClose: () => void }): ReactNode {
  const t = useTranslations('vSabotage.box');
  const edit = useBoxEdit();
  const after = use(AfterBoxEdit);
  // Only what players touch is sent, so that a guess they left alone stays marked as one.
  const [changes, setChanges] = useState<Changes>(mission ? {} : blank);
  const [stages, setStages] = useState(mission ? undefined : blankStages);
  const operation = mission && 'stages' in mission ? mission : undefined;
  const shown = { ...blank, ...(mission && { ...mission, commandos: mission.commandos.value }), ...changes };
  const change = (more: Changes): void => setChanges({ ...changes, ...more });
  const hasGuess = mission?.commandos.source === 'ASSUMED' || operation?.terrains.source === 'ASSUMED';

  function save(values: Changes, route: Stages | undefined): void {
    const entry = { id: mission?.id, ...values };
    if (Object.keys(values).length > 0 || route) {
      edit.send(kind === 'terrain' ? { terrain: entry } : { operation: { ...entry, stages: route } }, onClose);
    } else {
      after?.(false);
      onClose();
    }
  }

  return (
    <FormDialog title={title} command={edit} onClose={onClose} onSubmit={() => save(changes, stages)}>
      {mission?.nameSource !== 'PUBLISHED' && (
        <>
          <TextField label={t('missionName')} value={shown.name} onChange={(name) => change({ name })} required />
          <PickOne
            legend={t('whichBox')}
            options={boxes.map((id) => ({ id, name: t(`name.${id}`) }))}
            chosen={shown.box}
            onChange={(box) => change({ box })}
          />
        </>
      )}
      <Stepper
        label={t('commandos')}
        value={shown.commandos}
        onChange={(commandos) => change({ commandos })}
        mark={mission && !changes.commandos && <SourceMark source={mission.commandos.source} />}
      />
      {kind === 'operation' && (
        <StagesField
          stages={stages ?? operation?.stages ?? blankStages}
          onChange={setStages}
          mark={operation && !stages && <SourceMark source={operation.stagesSource} />}
        />
      )}
      {hasGuess && (
        <Button
          icon="check"
          onClick={() => save({ ...changes, commandos: shown.commandos }, stages ?? operation?.stages)}
        >
          {t('confirm')}
        </Button>
      )}
    </FormDialog>
  );
}
