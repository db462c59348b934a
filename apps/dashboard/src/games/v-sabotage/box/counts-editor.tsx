import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Button, SourceMark, Stepper } from '../../../ui';
import type { BoxEntry } from './box';
import type { Components } from './components';
import { EntryEditor } from './entry-editor';

type Changes = Partial<Record<string, number>>;

export function CountsEditor({ group: { name, counts } }: { group: Components['counts'][number] }): ReactNode {
  const t = useTranslations('vSabotage.box');
  const guesses = counts.filter(({ source }) => source === 'ASSUMED');

  // Only what players touch is sent, so that a guess they left alone stays marked as one.
  function entryOf(changes: Changes): BoxEntry | undefined {
    const touched = counts.flatMap(({ id }) => (changes[id] === undefined ? [] : { id, value: changes[id] }));
    return touched.length > 0 ? { counts: touched } : undefined;
  }

  return (
    <EntryEditor<Changes> name={name} initial={{}} entryOf={entryOf}>
      {(changes, set) => (
        <>
          {counts.map(({ id, name: label, value, source, loadedFrom }) => (
            <Stepper
              key={id}
              label={label}
              least={0}
              value={changes[id] ?? value}
              mark={<SourceMark source={id in changes ? 'ENTERED' : source} from={loadedFrom} />}
              onChange={(next) => set({ ...changes, [id]: next })}
            />
          ))}
          {guesses.some(({ id }) => !(id in changes)) && (
            <Button
              icon="check"
              onClick={() => set({ ...Object.fromEntries(guesses.map(({ id, value }) => [id, value])), ...changes })}
            >
              {t('confirmCounts')}
            </Button>
          )}
        </>
      )}
    </EntryEditor>
  );
}
