import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { Fact } from '../../../components/box/facts';
import type { Box, BoxEntry } from './box';
import { EntryRow, ifChanged } from './entry-row';

export function MissionRow({ box, sheet }: { box: Box; sheet: Box['missions'][number] }): ReactNode {
  const t = useTranslations('mandalorian.box');
  const format = useFormatter();
  const { id, name, child, extraSlots, required, requiredSource, loadedFrom } = sheet;
  const cast = sheet.cast.map((character) => character.id);
  const entryOf = (entry: BoxEntry): BoxEntry =>
    'mission' in entry
      ? {
          mission: {
            ...entry.mission,
            cast: ifChanged(entry.mission.cast, cast),
            child: ifChanged(entry.mission.child, child),
          },
        }
      : entry;
  return (
    <EntryRow
      box={box}
      name={name}
      entry={{ mission: { id, cast, child, extraSlots: extraSlots.value, required: required?.id } }}
      entryOf={entryOf}
    >
      <Fact source={sheet.castSource} from={loadedFrom}>
        {cast.length === box.characters.length ? t('anyCharacter') : format.list(sheet.cast.map((it) => it.name))}
      </Fact>
      {required && requiredSource && (
        <Fact source={requiredSource} from={loadedFrom}>
          {t('requires', { name: required.name })}
        </Fact>
      )}
      <Fact source={sheet.childSource} from={loadedFrom}>
        {t(child ? 'withChild' : 'withoutChild')}
      </Fact>
      <Fact source={extraSlots.source} from={extraSlots.loadedFrom}>
        {t('value', { name: t('extraSlots'), value: extraSlots.value })}
      </Fact>
    </EntryRow>
  );
}
