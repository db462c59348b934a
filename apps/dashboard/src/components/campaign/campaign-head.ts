import { useEffect } from 'react';
import { useClient } from 'urql';
import { graphql, type ResultOf } from '../../api/graphql';
import { remember } from '../../api/recent-answers';
import { type QueryResult, useLiveQuery } from '../../api/use-live-query';
import { useCampaignId } from '../../navigation/paths';

export const HeadFields = graphql(`
  fragment HeadFields on Campaign {
    id
    game
    name
    archived
    discarded
    version
    head {
      number
      parent
      summary
    }
    undoable
    forkedFrom {
      number
    }
    redoable {
      number
      summary
    }
    imported {
      source
    }
    state {
      __typename
      status
      headline
    }
  }
`);

const Head = graphql(
  `
    query Head($campaignId: ID!) {
      campaign(id: $campaignId) {
        ...HeadFields
      }
    }
  `,
  [HeadFields],
);

export type CampaignHead = ResultOf<typeof HeadFields>;

/** An imported play without its mission or result has nothing for its game's screens to show. */
export const isSetUp = ({ __typename }: { __typename: string }): boolean => __typename !== 'IncompletePlayState';

export function useCampaignHead(): QueryResult<{ campaign: CampaignHead }> {
  return useLiveQuery(Head, { campaignId: useCampaignId() });
}

/** For a screen whose own query holds the head: the screens that it leads to then open at once, and offline too. */
export function useShareHead(campaign: CampaignHead): void {
  const client = useClient();
  useEffect(
    () => remember({ client, query: Head, variables: { campaignId: campaign.id } }, { campaign }),
    [client, campaign],
  );
}
