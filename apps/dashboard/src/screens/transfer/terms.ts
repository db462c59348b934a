import { graphql, type ResultOf } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { type QueryResult, useLiveQuery } from '../../api/use-live-query';

const Terms = graphql(`
  query PlayLogTerms($id: ID!) {
    squad(id: $id) {
      playLogTerms {
        game
        gameName
        missions {
          id
          name
        }
        options {
          id
          name
          excludes
        }
        characters {
          id
          name
        }
      }
    }
  }
`);

export type GameTerms = ResultOf<typeof Terms>['squad']['playLogTerms'][number];

/** What an imported play of each game can name. */
export function useTerms(): QueryResult<ResultOf<typeof Terms>> {
  return useLiveQuery(Terms, { id: useMembership().squadId });
}
