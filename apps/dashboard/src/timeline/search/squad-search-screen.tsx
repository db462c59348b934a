import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../frame/membership';
import type { GameName } from '../../games/game';
import { useAddressedGame } from '../../games/use-addressed-game';
import { graphql } from '../../graphql/graphql';
import { useLiveQuery } from '../../graphql/use-live-query';
import { Screen } from '../../look/screen';
import { gamePath } from '../../paths';
import { type Finder, FoundFields, Search } from './search';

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
      squad(id: $id) {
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
  return <SquadSearch key={game.id} game={game} />;
}

function SquadSearch({ game }: { game: GameName }): ReactNode {
  const t = useTranslations();
  const { squadId: id } = useMembership();
  const played = useLiveQuery(Places, { id, game: game.id }).data?.squad.statistics.winRates ?? [];
  const find: Finder = async (client, request) => {
    const { data, error } = await client.query(InSquad, { ...request, game: game.id });
    return { page: data?.squad.moments, error };
  };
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
        find={find}
        places={{ field: 'place', options: played.map(({ place, name }) => ({ id: place, name })) }}
      />
    </Screen>
  );
}
