import { graphql, type ResultOf } from '../../api/graphql';

const PageFields = graphql(`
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
    totalCount
    pageInfo {
      hasNextPage
      endCursor
    }
  }
`);

/** The newest few games in progress and finished, and how many others there are. */
export const NewestCampaigns = graphql(
  `
    query NewestCampaigns($id: ID!) {
      squad(id: $id) {
        playing: campaigns(first: 5, finished: false, archived: false, imported: false) {
          ...CampaignPage
        }
        finished: campaigns(first: 5, finished: true, archived: false, imported: false) {
          ...CampaignPage
        }
        archived: campaigns(first: 0, archived: true, imported: false) {
          totalCount
        }
        discarded: campaigns(first: 0, discarded: true) {
          totalCount
        }
        all: campaigns(first: 0, discarded: null) {
          totalCount
        }
      }
    }
  `,
  [PageFields],
);

export const Campaigns = graphql(
  `
    query Campaigns(
      $id: ID!
      $first: Int!
      $after: String
      $finished: Boolean
      $archived: Boolean
      $discarded: Boolean = false
      $imported: Boolean
    ) {
      squad(id: $id) {
        campaigns(
          first: $first
          after: $after
          finished: $finished
          archived: $archived
          discarded: $discarded
          imported: $imported
        ) {
          ...CampaignPage
        }
      }
    }
  `,
  [PageFields],
);

/** The filters of `Campaigns` that give each group of `NewestCampaigns` in full. */
export const groups = {
  playing: { finished: false, archived: false, imported: false },
  finished: { finished: true, archived: false, imported: false },
  archived: { archived: true, imported: false },
  discarded: { discarded: true },
};

export type Group = keyof typeof groups;
export type CampaignPage = ResultOf<typeof PageFields>;
export type ListedCampaign = CampaignPage['edges'][number]['node'];
