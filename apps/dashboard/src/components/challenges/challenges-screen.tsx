import './sheet-print.css';
import { type ReactNode, useState } from 'react';
import { useFormatter, useNow, useTranslations } from 'use-intl';
import { useMembership } from '../../api/membership';
import { type GameName, useAddressedGame } from '../../navigation/game-name';
import { auditPath, nextPath } from '../../navigation/paths';
import { ButtonLink, Empty, IconButton, Loaded, PickOne, Screen, Section } from '../../ui';
import { AttemptList, useBestAttempts } from './attempts';
import { Categories } from './categories';
import { PaperLink } from './paper-link';
import { type ChallengeProgress, isOpen, useChallengeProgress } from './progress';
import { ProvenOnlySwitch } from './proven-only-switch';

const filterNames = ['all', 'withinReach', 'earned'] as const;
type Filter = (typeof filterNames)[number];

const filters: Record<Filter, (progress: ChallengeProgress) => boolean> = {
  all: () => true,
  withinReach: isOpen,
  earned: ({ earned }) => earned > 0,
};

const CLOSEST_SHOWN = 3;

/** The children are the game's own reward track. */
export function ChallengesScreen({ children }: { children: ReactNode }): ReactNode {
  const game = useAddressedGame();
  const t = useTranslations('challenges');
  const { squadId, squadName } = useMembership();
  const answer = useChallengeProgress(game);
  const attempts = useBestAttempts(game) ?? [];
  const [filter, setFilter] = useState<Filter>('all');
  const sheet = answer.data?.squad.challenges ?? [];
  const tally = t('tally', {
    game: game.id,
    earned: sheet.reduce((sum, { earned }) => sum + earned, 0),
    all: sheet.reduce((sum, { challenge }) => sum + challenge.points, 0),
  });

  return (
    <Screen
      kicker={squadName}
      title={t('title', { game: game.id })}
      aside={<IconButton icon="print" label={t('print')} onClick={() => print()} />}
    >
      <p className="lead tally">
        <span className="printed">{game.name} · </span>
        {sheet.length > 0 ? tally : '\u00a0'}
      </p>
      <div className="pair sheet-actions unprinted">
        <ButtonLink icon="flag" to={nextPath(squadId, game.slug)}>
          {t('next.title')}
        </ButtonLink>
        <PaperLink game={game} />
      </div>
      {attempts.length > 0 && (
        <div className="unprinted">
          <Section title={t('closest')}>
            <AttemptList attempts={attempts.slice(0, CLOSEST_SHOWN)} placed />
          </Section>
        </div>
      )}
      {children}
      <div className="unprinted">
        <PickOne
          legend={t('sheet')}
          layout="segments"
          options={filterNames.map((id) => ({ id, name: t(`filter.${id}`) }))}
          chosen={filter}
          onChange={setFilter}
        />
      </div>
      <Loaded answer={answer}>
        {() =>
          sheet.some(filters[filter]) ? (
            <Categories
              sheet={sheet}
              attempts={attempts}
              shows={filters[filter]}
              pathOf={(id, box) => auditPath(squadId, game.slug, id, box)}
            />
          ) : (
            <Empty>{t(filter === 'earned' ? 'noneEarned' : 'noneWithinReach')}</Empty>
          )
        }
      </Loaded>
      <ProvenOnlySwitch />
      <PrintFooter game={game} />
    </Screen>
  );
}

const HOUR_MS = 3_600_000;

function PrintFooter({ game }: { game: GameName }): ReactNode {
  const t = useTranslations('challenges');
  const { squadName } = useMembership();
  const date = useFormatter().dateTime(useNow({ updateInterval: HOUR_MS }), { dateStyle: 'long' });
  return (
    <footer className="printed print-footer">
      <bdi>{squadName}</bdi> · {game.name} · {t('imprint', { date })}
    </footer>
  );
}
