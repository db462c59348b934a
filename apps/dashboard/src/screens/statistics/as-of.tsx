import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { useLiveQuery } from '../../api/use-live-query';
import { Points } from '../../components/challenges/points';
import { partsOf } from '../../games/registry/parts';
import type { GameName } from '../../navigation/game-name';
import { auditPath } from '../../navigation/paths';
import { Caption, Empty, Loaded, RowLink, Section, Tags, TextField } from '../../ui';
import { dayStart } from '../search/filter';

const SheetThen = graphql(`
  query SheetThen($squadId: ID!, $game: GameId!, $asOf: DateTime!, $withMedals: Boolean!) {
    squad(id: $squadId) {
      challenges(game: $game, asOf: $asOf) {
        earned
        challenge {
          id
          title
        }
      }
      medals(asOf: $asOf) @include(if: $withMedals) {
        name
        earned
      }
    }
  }
`);

export function AsOf({ game }: { game: GameName }): ReactNode {
  const t = useTranslations('statistics.asOf');
  const [day, setDay] = useState('');
  const asOf = dayStart(day, 1);
  return (
    <Section title={t('title')}>
      <div className="filters">
        <TextField label={t('day')} type="date" value={day} onChange={setDay} />
      </div>
      {asOf && <EarnedAsOf game={game} asOf={asOf} />}
    </Section>
  );
}

function EarnedAsOf({ game, asOf }: { game: GameName; asOf: string }): ReactNode {
  const t = useTranslations('statistics.asOf');
  const { squadId } = useMembership();
  const answer = useLiveQuery(SheetThen, { squadId, game: game.id, asOf, withMedals: !!partsOf(game.id).NextReward });
  return (
    <Loaded answer={answer}>
      {({ squad: { challenges, medals = [] } }) => {
        const earned = challenges.filter((it) => it.earned > 0);
        if (earned.length === 0) return <Empty>{t('none')}</Empty>;
        return (
          <>
            <Tags items={medals.flatMap((medal) => (medal.earned ? medal.name : []))} />
            <ul className="rows">
              {earned.map(({ challenge, earned: points }) => (
                <RowLink key={challenge.id} to={auditPath(squadId, game.slug, challenge.id)}>
                  <Points points={points} earned />
                  <Caption title={challenge.title} />
                </RowLink>
              ))}
            </ul>
          </>
        );
      }}
    </Loaded>
  );
}
