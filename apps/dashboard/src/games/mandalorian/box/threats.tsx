import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { Fact } from '../../../components/box/facts';
import { DialogButton, FormDialog, Loaded } from '../../../ui';
import { type Box, type Threat, useBox, useBoxEdit } from './box';
import { EntryRow } from './entry-row';
import { type ThreatEntry, ThreatFields } from './threat-fields';

export function ThreatFacts({ threat: { health, classes, abilities, tier } }: { threat: Threat }): ReactNode {
  const t = useTranslations('mandalorian.box');
  const traits = [...classes, ...abilities, ...(tier.id === 'UNMARKED' ? [] : [tier])];
  return [t('value', { name: t('health'), value: health }), ...traits.map(({ name }) => name)].join(' · ');
}

export function ThreatRow({ box, threat }: { box: Box; threat: Box['threats'][number] }): ReactNode {
  const { id, name, health, tier, role, loadedFrom } = threat;
  const classes = threat.classes.map((it) => it.id);
  const abilities = threat.abilities.map((it) => it.id);
  return (
    <EntryRow
      box={box}
      name={name}
      entry={{ threat: { id, name, health, classes, abilities, tier: tier.id, role: role?.id } }}
    >
      <Fact source={loadedFrom ? 'LOADED' : 'ENTERED'} from={loadedFrom}>
        <ThreatFacts threat={threat} />
      </Fact>
    </EntryRow>
  );
}

interface AddThreatProps {
  onEntered?: (threat: string) => void;
}

type NewThreatProps = AddThreatProps & { onClose: () => void };

export function NewThreat(props: NewThreatProps): ReactNode {
  return <Loaded answer={useBox()}>{({ squad }) => <ThreatDialog {...props} box={squad.box} />}</Loaded>;
}

function ThreatDialog({ box, onEntered, onClose }: NewThreatProps & { box: Box }): ReactNode {
  const t = useTranslations('mandalorian.box');
  const edit = useBoxEdit();
  const [threat, setThreat] = useState<ThreatEntry>({ name: '', health: 2, classes: [], tier: 'UNMARKED' });

  function save(): void {
    edit.send({ threat }, ({ squad }) => {
      const entered = squad.box.threats.at(-1);
      onClose();
      if (entered) onEntered?.(entered.id);
    });
  }

  return (
    <FormDialog title={t('addThreat')} command={edit} onClose={onClose} onSubmit={save}>
      <ThreatFields box={box} threat={threat} onChange={setThreat} />
    </FormDialog>
  );
}

export function AddThreat(props: AddThreatProps): ReactNode {
  const t = useTranslations('mandalorian.box');

  return (
    <DialogButton icon="plus" dialog={(close) => <NewThreat {...props} onClose={close} />}>
      {t('addThreat')}
    </DialogButton>
  );
}
