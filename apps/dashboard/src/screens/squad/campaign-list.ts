import { graphql, type ResultOf } from '../../api/graphql';

export const Campaigns = graphql(`
  query Campaigns($id: ID!, $first: Int!, $after: String, $discarded: Boolean!, $imported: Boolean) {
    squad(id: $id) {
      campaigns(first: $first, after: $after, discarded: $discarded, imported: $imported) {
        edges {
          node {
            id
            game
            name
            archived
            startedAt
            playedOn
            forkedFrom {
              number
            }
            state {
              status
              headline
            }
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`);

export type ListedCampaign = ResultOf<typeof Campaigns>['squad']['campaigns']['edges'][number]['node'];

export function groupOf({ archived, state }: ListedCampaign): 'playing' | 'finished' | 'archived' {
  if (archived) return 'archived';
  return state.status === 'PLAYING' ? 'playing' : 'finished';
}
