import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { groupBy } from '../../data/group-by';
import { MissionField, ResultField } from './play-fields';
import type { FoundPlay, ImportPreview, PlayAnswers } from './preview';

interface AnswersProps {
  /** As the log left them. */
  open: readonly FoundPlay[];
  answered: (play: FoundPlay) => PlayAnswers;
  preview: ImportPreview;
  onChange: (plays: readonly FoundPlay[], change: Partial<PlayAnswers>) => void;
}

function shared<Value>(values: readonly Value[]): Value | null {
  return new Set(values).size === 1 ? (values[0] ?? null) : null;
}

/** Many logs leave the same thing out of every play. */
export function AnswersForAll({ open, answered, preview, onChange }: AnswersProps): ReactNode {
  const t = useTranslations('transfer.review');
  const resultless = open.filter(({ result }) => result === null);
  const missionless = groupBy(
    open.filter(({ mission }) => mission === null),
    ({ input }) => input.game,
  );
  return (
    <>
      {resultless.length > 1 && (
        <ResultField
          legend={t('allResults', { count: resultless.length })}
          value={shared(resultless.map((play) => answered(play).result))}
          onChange={(result) => onChange(resultless, { result })}
        />
      )}
      {[...missionless].map(
        ([game, plays]) =>
          plays.length > 1 && (
            <MissionField
              key={game}
              label={t('allMissions', { count: plays.length, game: plays[0]?.gameName ?? '' })}
              value={shared(plays.map((play) => answered(play).mission))}
              missions={preview.missions[game] ?? []}
              onChange={(mission) => onChange(plays, { mission })}
            />
          ),
      )}
    </>
  );
}
