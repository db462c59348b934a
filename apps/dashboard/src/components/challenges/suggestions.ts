import { graphql, type ResultOf } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { type QueryResult, useLiveQuery } from '../../api/use-live-query';
import type { GameName } from '../../navigation/game-name';

const AimFields = graphql(`
  fragment AimFields on Aim {
    box
    boxLabel
    points
    challenge {
      id
      title
    }
  }
`);

const Suggestions = graphql(
  `
    query Suggestions($squadId: ID!, $game: GameId!) {
      squad(id: $squadId) {
        suggestions(game: $game) {
          title
          team
          labels
          notices
          setup
          campaign {
            id
            name
            version
          }
          aims {
            ...AimFields
          }
          alongTheWay {
            ...AimFields
          }
        }
      }
    }
  `,
  [AimFields],
);

export type Suggestion = ResultOf<typeof Suggestions>['squad']['suggestions'][number];
export type Aim = Suggestion['aims'][number];

export function useSuggestions(game: GameName): QueryResult<ResultOf<typeof Suggestions>> {
  return useLiveQuery(Suggestions, { squadId: useMembership().squadId, game: game.id });
}

export const pointsOf = (aims: { points: number }[]): number => aims.reduce((sum, { points }) => sum + points, 0);
