import './box.css';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { Schema } from '../../../api/graphql';
import { Choice, Collapsible, PickMany, PickOne, Stepper, TextField } from '../../../ui';
import type { Box, BoxEntry } from './box';
import { CardsField } from './cards-field';
import { ThreatFields } from './threat-fields';

interface FieldsProps<Entry> {
  box: Box;
  entry: Entry;
  onChange: (entry: Entry) => void;
}

/** A field for each value that the entry holds. */
export function EntryFields({ box, entry, onChange }: FieldsProps<BoxEntry>): ReactNode {
  const t = useTranslations('mandalorian.box');
  const named = (name: string | undefined, fields: ReactNode): ReactNode => (
    <div className="entry-fields stack" role="group" aria-label={name}>
      <h3 className="kicker">{name}</h3>
      {fields}
    </div>
  );

  if ('threat' in entry)
    return <ThreatFields box={box} threat={entry.threat} onChange={(threat) => onChange({ threat })} />;
  if ('character' in entry) {
    return named(
      box.characters.find(({ character }) => character.id === entry.character.id)?.character.name,
      <CharacterFields box={box} entry={entry.character} onChange={(character) => onChange({ character })} />,
    );
  }
  if ('mission' in entry) {
    return named(
      box.missions.find(({ id }) => id === entry.mission.id)?.name,
      <MissionFields box={box} entry={entry.mission} onChange={(mission) => onChange({ mission })} />,
    );
  }
  if ('childCards' in entry) {
    return named(
      t('childDeck'),
      <CardsField box={box} cards={entry.childCards} onChange={(childCards) => onChange({ childCards })} />,
    );
  }
  if (!('counts' in entry)) return null;
  return named(
    t('counts'),
    entry.counts.map(({ id, value }, index) => (
      <Stepper
        key={id}
        label={box.counts.find((count) => count.id === id)?.name ?? ''}
        least={0}
        value={value}
        onChange={(next) => onChange({ counts: entry.counts.with(index, { id, value: next }) })}
      />
    )),
  );
}

function CharacterFields({ box, entry, onChange }: FieldsProps<Schema<'CharacterSheetInput'>>): ReactNode {
  const t = useTranslations('mandalorian.box');
  return (
    <>
      {(['health', 'noviceHealth'] as const).map((side) => {
        const value = entry[side];
        return (
          value && (
            <Stepper
              key={side}
              label={t(side)}
              value={value}
              onChange={(next) => onChange({ ...entry, [side]: next })}
            />
          )
        );
      })}
      {entry.cards && <CardsField box={box} cards={entry.cards} onChange={(cards) => onChange({ ...entry, cards })} />}
      {entry.ability !== undefined && (
        <TextField
          label={t('ability')}
          value={entry.ability ?? ''}
          onChange={(text) => onChange({ ...entry, ability: text || null })}
        />
      )}
    </>
  );
}

function MissionFields({ box, entry, onChange }: FieldsProps<Schema<'MissionSheetInput'>>): ReactNode {
  const t = useTranslations('mandalorian.box');
  const { extraSlots, child, required, cast } = entry;
  const characters = box.characters.map(({ character }) => character);
  return (
    <>
      {typeof extraSlots === 'number' && (
        <Stepper
          label={t('extraSlots')}
          least={0}
          value={extraSlots}
          onChange={(next) => onChange({ ...entry, extraSlots: next })}
        />
      )}
      {typeof child === 'boolean' && (
        <div data-layout="rows">
          <Choice label={t('withChild')} checked={child} onChange={() => onChange({ ...entry, child: !child })} />
        </div>
      )}
      {required && (
        <Collapsible title={t('requires', { name: characters.find(({ id }) => id === required)?.name ?? '' })}>
          <PickOne
            legend={t('required')}
            options={characters}
            chosen={required}
            onChange={(next) => onChange({ ...entry, required: next })}
          />
        </Collapsible>
      )}
      {cast && (
        <PickMany
          legend={t('cast')}
          options={characters}
          chosen={cast}
          onChange={(next) => onChange({ ...entry, cast: next })}
        />
      )}
    </>
  );
}
