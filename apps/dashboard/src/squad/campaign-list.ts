import { graphql, type ResultOf } from '../graphql/graphql';
import type { PageReader } from '../graphql/use-pages';

const Campaigns = graphql(`
  query Campaigns($id: ID!, $first: Int!, $after: String) {
    squad(id: $id) {
      id
      campaigns(first: $first, after: $after, imported: false) {
        edges {
          node {
            id
            game
            name
            archived
            startedAt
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

export const readCampaigns: PageReader<ListedCampaign> = async (client, request) => {
  const { data, error } = await client.query(Campaigns, request);
  return { page: data?.squad.campaigns, error };
};

export function shelfOf({ archived, state }: ListedCampaign): 'playing' | 'finished' | 'archived' {
  if (archived) return 'archived';
  return state.status === 'PLAYING' ? 'playing' : 'finished';
}
