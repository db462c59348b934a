import { graphql, type ResultOf } from '../../../api/graphql';
import { useMembership } from '../../../api/membership';
import { type QueryResult, useLiveQuery } from '../../../api/use-live-query';

const Medals = graphql(`
  query Medals($squadId: ID!) {
    squad(id: $squadId) {
      medals {
        rank
        name
        boxes
        boxesSource
        ticked
        earned
        cardsSource
        loadedFrom
        cards {
          name
          colour
        }
      }
    }
  }
`);

export type Medal = ResultOf<typeof Medals>['squad']['medals'][number];

export function useMedals(): QueryResult<ResultOf<typeof Medals>> {
  return useLiveQuery(Medals, { squadId: useMembership().squadId });
}

export const boxesTicked = (medals: readonly Pick<Medal, 'ticked'>[]): number =>
  medals.reduce((sum, { ticked }) => sum + ticked, 0);
