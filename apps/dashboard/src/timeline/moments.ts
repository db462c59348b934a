import { graphql, type ResultOf } from '../graphql/graphql';
import type { PageReader } from '../graphql/use-pages';

const Moments = graphql(`
  query Moments($id: ID!, $first: Int!, $after: String) {
    campaign(id: $id) {
      id
      allMoments(first: $first, after: $after) {
        edges {
          node {
            number
            parent
            counts
            summary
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

export type Moment = ResultOf<typeof Moments>['campaign']['allMoments']['edges'][number]['node'];

export const readMoments: PageReader<Moment> = async (client, request) => {
  const { data, error } = await client.query(Moments, request);
  return { page: data?.campaign.allMoments, error };
};
