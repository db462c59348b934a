import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../frame/membership';
import type { GameName } from '../games/game';
import { groupBy } from '../group-by';
import { IconButton } from '../look/button';
import { Choice, Choices } from '../look/choice';
import { Empty, Loaded } from '../look/loaded';
import { Screen, Section } from '../look/screen';
import { ChallengeRows } from './challenge-rows';
import { isComplete, isOpen, type Progress, useProgress } from './progress';

const filterNames = ['all', 'withinReach', 'earned'] as const;
type Filter = (typeof filterNames)[number];

const filters: Record<Filter, (progress: Progress) => boolean> = {
  all: () => true,
  withinReach: isOpen,
  earned: ({ earned }) => earned > 0,
};

/** The children are the game's own reward track. */
export function ChallengesScreen({ game, children }: { game: GameName; children: ReactNode }): ReactNode {
  const t = useTranslations('challenges');
  const { squadName } = useMembership();
  const answer = useProgress(game);
  const [filter, setFilter] = useState<Filter>('all');

  return (
    <Screen
      kicker={squadName}
      title={t('title', { game: game.id })}
      aside={<IconButton icon="print" label={t('print')} onClick={() => print()} />}
    >
      {children}
      <div className="unprinted">
        <Choices legend={t('sheet')} layout="segments">
          {filterNames.map((name) => (
            <Choice
              key={name}
              group="filter"
              label={t(`filter.${name}`)}
              checked={name === filter}
              onChange={() => setFilter(name)}
            />
          ))}
        </Choices>
      </div>
      <Loaded answer={answer}>
        {({ squad }) => <Categories game={game} sheet={squad.challenges} filter={filter} />}
      </Loaded>
    </Screen>
  );
}

function Categories({ game, sheet, filter }: { game: GameName; sheet: Progress[]; filter: Filter }): ReactNode {
  const t = useTranslations('challenges');
  const categories = [...groupBy(sheet, ({ challenge }) => challenge.category)].filter(([, rows]) =>
    rows.some(filters[filter]),
  );

  if (categories.length === 0) return <Empty>{t(filter === 'earned' ? 'noneEarned' : 'noneWithinReach')}</Empty>;
  return (
    <div className="challenge-sheet">
      {categories.map(([category, rows]) => (
        <Section
          key={category}
          title={category}
          aside={<span className="count">{`${rows.filter(isComplete).length}/${rows.length}`}</span>}
        >
          <ChallengeRows game={game} rows={rows.filter(filters[filter])} />
        </Section>
      ))}
    </div>
  );
}
