import { graphql, type ResultOf } from '../../api/graphql';
import { type QueryResult, useLiveQuery } from '../../api/use-live-query';

const Rules = graphql(`
  query Rules($id: ID) {
    games {
      id
      rules(id: $id) {
        id
        title
        chapter
        isChallenge
        passages {
          basis
          text
        }
      }
    }
  }
`);

export type Rulebook = ResultOf<typeof Rules>['games'][number];
export type Rule = Rulebook['rules'][number];

/** All of them, or only one. */
export function useRules(id?: string): QueryResult<ResultOf<typeof Rules>> {
  return useLiveQuery(Rules, { id }, { lasting: true });
}

export const rulePath = (id: string): string => `/rules/${id}`;
