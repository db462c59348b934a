import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Stepper } from '../../../ui';
import type { Terrain } from '../model/state';
import type { Components } from './components';
import { EntryEditor } from './entry-editor';

/** A terrain of a game, or its card in the box. */
type Card = Pick<Terrain, 'layoutKey' | 'name' | 'counts'>;

interface Layout {
  key: string;
  objectives: number;
  entrances: number;
}

/** The box may know better than a game that was set up earlier. */
export function layoutInput({ layoutKey: key, counts }: Card, box: Components): Layout {
  const entered = box.layouts.find((it) => it.key === key);
  return {
    key,
    objectives: entered?.objectives ?? counts.objectives.value,
    entrances: entered?.entrances ?? counts.entrances.value,
  };
}

interface LayoutFieldProps {
  name: string;
  layout: Layout;
  onChange: (layout: Layout) => void;
}

export function LayoutField({ name, layout, onChange }: LayoutFieldProps): ReactNode {
  const t = useTranslations('vSabotage.box');
  return (
    <section className="stack" aria-label={name}>
      <h3 className="kicker">{name}</h3>
      {(['objectives', 'entrances'] as const).map((it) => (
        <Stepper key={it} label={t(it)} value={layout[it]} onChange={(count) => onChange({ ...layout, [it]: count })} />
      ))}
    </section>
  );
}

export function LayoutEditor({ box, terrain }: { box: Components; terrain: Card }): ReactNode {
  return (
    <EntryEditor name={terrain.name} initial={layoutInput(terrain, box)} entryOf={(layout) => ({ layout })}>
      {(layout, set) => <LayoutField name={terrain.name} layout={layout} onChange={set} />}
    </EntryEditor>
  );
}
