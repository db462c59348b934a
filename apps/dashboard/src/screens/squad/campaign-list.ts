import { graphql, type ResultOf } from '../../api/graphql';

const CampaignPage = graphql(`
  fragment CampaignPage on CampaignConnection {
    edges {
      node {
        id
        game
        name
        givenName
        imported {
          missionName
          result
        }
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
`);

export const Campaigns = graphql(
  `
    query Campaigns($id: ID!, $first: Int!, $after: String) {
      squad(id: $id) {
        campaigns(first: $first, after: $after, imported: false) {
          ...CampaignPage
        }
      }
    }
  `,
  [CampaignPage],
);

export const DiscardedCampaigns = graphql(
  `
    query DiscardedCampaigns($id: ID!, $first: Int!, $after: String) {
      squad(id: $id) {
        campaigns(first: $first, after: $after, discarded: true) {
          ...CampaignPage
        }
      }
    }
  `,
  [CampaignPage],
);

export type ListedCampaign = ResultOf<typeof CampaignPage>['edges'][number]['node'];

export function groupOf({ archived, state }: ListedCampaign): 'playing' | 'finished' | 'archived' {
  if (archived) return 'archived';
  return state.status === 'PLAYING' ? 'playing' : 'finished';
}
