import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../frame/membership';
import { graphql } from '../../graphql/graphql';
import { useLiveQuery } from '../../graphql/use-live-query';
import { Screen } from '../../look/screen';
import { useAddressedGame } from '../../navigation/game-name';
import { gamePath } from '../../paths';
import { FoundFields, Search } from './search';

const Places = graphql(`
  query Places($id: ID!, $game: GameId!) {
    squad(id: $id) {
      id
      statistics(game: $game) {
        winRates(by: MISSION) {
          place: id
          name
        }
      }
    }
  }
`);

const InSquad = graphql(
  `
    query InSquad($id: ID!, $game: GameId!, $filter: MomentFilter!, $first: Int!, $after: String) {
      searched: squad(id: $id) {
        id
        moments(game: $game, filter: $filter, newestFirst: true, first: $first, after: $after) {
          ...FoundFields
        }
      }
    }
  `,
  [FoundFields],
);

export default function SquadSearchScreen(): ReactNode {
  const game = useAddressedGame();
  const t = useTranslations();
  const { squadId: id } = useMembership();
  const played = useLiveQuery(Places, { id, game: game.id }).data?.squad.statistics.winRates ?? [];

  return (
    <Screen
      narrow
      kicker={game.name}
      title={t('timeline.search.title')}
      back={{ to: gamePath(id, game.slug, 'statistics'), label: t('frame.statistics') }}
    >
      <Search
        game={game.id}
        id={id}
        query={InSquad}
        places={{ field: 'place', options: played.map(({ place, name }) => ({ id: place, name })) }}
      />
    </Screen>
  );
}
