import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Button, IconButton, Stepper } from '../../../ui';
import type { BoxOperation } from './box';

export type Stages = BoxOperation['stages'];

interface StagesFieldProps {
  stages: Stages;
  onChange: (stages: Stages) => void;
  mark: ReactNode;
}

export function StagesField({ stages, onChange, mark }: StagesFieldProps): ReactNode {
  const t = useTranslations('vSabotage.box');
  const resize = (length: number): void => onChange(Array.from({ length }, (_, index) => stages[index] ?? [null]));

  return (
    <>
      <Stepper label={t('stages')} value={stages.length} onChange={resize} mark={mark} />
      <ol className="stages">
        {stages.map((terrains, stage) => {
          const names = terrains ?? [];
          const rename = (next: Stages[number]): void => onChange(stages.with(stage, next));
          return (
            <li key={stage}>
              <span className="count">{stage + 1}</span>
              {names.map((name, twin) => (
                <input
                  key={twin}
                  dir="auto"
                  aria-label={t(twin === 0 ? 'stageTerrain' : 'stageTwin', { stage: stage + 1 })}
                  placeholder={t('optionalName')}
                  value={name ?? ''}
                  onChange={({ target }) => rename(names.with(twin, target.value || null))}
                />
              ))}
              {names.length > 1 ? (
                <IconButton icon="cross" label={t('removeTwin')} onClick={() => rename(names.slice(0, 1))} />
              ) : (
                <Button tone="quiet" icon="plus" onClick={() => rename([...names, null])}>
                  {t('addTwin')}
                </Button>
              )}
            </li>
          );
        })}
      </ol>
    </>
  );
}
