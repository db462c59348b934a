import { useMembership } from '../frame/membership';
import type { GameName } from '../games/game';
import { graphql, type ResultOf } from '../graphql/graphql';
import { type Answer, useLiveQuery } from '../graphql/use-live-query';
import { gamePath } from '../paths';
import { type Asked, queryOf } from '../timeline/search/filter';

const SquadStatistics = graphql(`
  query SquadStatistics($squadId: ID!, $game: GameId!) {
    squad(id: $squadId) {
      id
      statistics(game: $game) {
        points {
          at
          points
          total
          box
          campaignId
          moment
          challenge {
            id
            title
          }
        }
        winRates {
          dimension
          key: id
          name
          played
          won
          rate
        }
        turns {
          turn
          games
          wounds
          eliminations
          enemiesDown
        }
      }
    }
  }
`);

export type Statistics = ResultOf<typeof SquadStatistics>['squad']['statistics'];

export function useStatistics(game: GameName): Answer<ResultOf<typeof SquadStatistics>> {
  return useLiveQuery(SquadStatistics, { squadId: useMembership().squadId, game: game.id });
}

/** Gives the address of the moments behind a figure. */
export function useMomentsPath(game: GameName): (asked: Asked) => string {
  const { squadId } = useMembership();
  return (asked) => gamePath(squadId, game.slug, 'moments') + queryOf(asked);
}
