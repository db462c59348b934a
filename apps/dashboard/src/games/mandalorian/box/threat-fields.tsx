import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { Schema } from '../../../api/graphql';
import { useSpoilers } from '../../../components/box/use-spoilers';
import { Collapsible, PickMany, PickOne, Stepper, TextField } from '../../../ui';
import type { Box } from './box';

export type ThreatEntry = Schema<'ThreatInput'>;

interface ThreatFieldsProps {
  box: Box;
  threat: ThreatEntry;
  onChange: (threat: ThreatEntry) => void;
}

export function ThreatFields({ box, threat, onChange }: ThreatFieldsProps): ReactNode {
  const t = useTranslations('mandalorian.box');
  const { hidden, shows } = useSpoilers();
  const change = (changes: Partial<ThreatEntry>): void => onChange({ ...threat, ...changes });
  return (
    <>
      <TextField required label={t('name')} value={threat.name} onChange={(name) => change({ name })} />
      <Stepper label={t('health')} value={threat.health} onChange={(health) => change({ health })} />
      <PickMany
        legend={t('classes')}
        layout="segments"
        options={box.classes}
        chosen={threat.classes}
        onChange={(classes) => change({ classes })}
      />
      <PickMany
        legend={t('abilities')}
        options={box.abilities.filter(({ id }) => shows(id))}
        chosen={threat.abilities ?? []}
        onChange={(abilities) => change({ abilities })}
      />
      <PickOne<NonNullable<ThreatEntry['role']> | ''>
        legend={t('role')}
        layout="segments"
        options={[{ id: '', name: t('noRole') }, ...box.roles]}
        chosen={threat.role ?? ''}
        onChange={(role) => change({ role: role || null })}
      />
      {!hidden && (
        <Collapsible title={t('tier')}>
          <PickOne
            legend={t('tier')}
            layout="rows"
            options={box.tiers}
            chosen={threat.tier}
            onChange={(tier) => change({ tier })}
          />
        </Collapsible>
      )}
    </>
  );
}
