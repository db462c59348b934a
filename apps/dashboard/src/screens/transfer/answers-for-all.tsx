import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { groupBy } from '../../data/group-by';
import { MissionField, ResultField, SameField } from './play-fields';
import type { FoundPlay, MissionsByGame, ShownPlay } from './preview';
import type { Answers } from './use-answers';

function shared<Value>(values: readonly Value[]): Value | undefined {
  return new Set(values).size === 1 ? values[0] : undefined;
}

/** Many logs leave the same thing out of every play. `open` are the plays before any answer. */
export function AnswersForAll(props: {
  open: readonly ShownPlay[];
  answers: Answers;
  missions: MissionsByGame;
}): ReactNode {
  const {
    open,
    missions,
    answers: { answered, answer },
  } = props;
  const t = useTranslations('transfer.review');
  const resultless = open.filter(({ result }) => result === null);
  const missionless = groupBy(
    open.filter(({ mission }) => mission === null),
    ({ input }) => input.game,
  );
  return (
    <>
      {missionless.size > 0 && <p className="hint">{t('notListed')}</p>}
      {resultless.length > 1 && (
        <ResultField
          legend={t('allResults', { count: resultless.length })}
          value={shared(resultless.map((play) => answered(play).result))}
          onChange={(result) => answer(resultless, { result })}
        />
      )}
      {[...missionless].map(
        ([game, plays]) =>
          plays.length > 1 && (
            <MissionField
              key={game}
              label={t('allMissions', { count: plays.length, game: plays[0]?.gameName ?? '' })}
              value={shared(plays.map((play) => answered(play).mission))}
              missions={missions[game] ?? []}
              onChange={(mission) => answer(plays, { mission })}
            />
          ),
      )}
    </>
  );
}

export function SameForAll({ plays, answers }: { plays: readonly FoundPlay[]; answers: Answers }): ReactNode {
  const t = useTranslations('transfer.review');
  const similar = plays.filter((play) => play.similar !== null);
  if (similar.length < 2) return null;
  return (
    <SameField
      legend={t('allSimilar', { count: similar.length })}
      value={shared(similar.map((play) => answers.answered(play).isSame))}
      onChange={(isSame) => answers.answer(similar, { isSame })}
    />
  );
}
