import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { useLiveQuery } from '../../api/use-live-query';
import { useAddressedGame } from '../../navigation/game-name';
import { gamePath } from '../../navigation/paths';
import { Screen } from '../../ui';
import { FoundFields, Search } from './search';

const Places = graphql(`
  query Places($id: ID!, $game: GameId!) {
    squad(id: $id) {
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
