import type { RequestPolicy } from 'urql';
import { graphql, type ResultOf } from '../graphql/graphql';
import { type Answer, useLiveQuery } from '../graphql/use-live-query';
import { useCampaignId } from '../paths';

export const HeadFields = graphql(`
  fragment HeadFields on Campaign {
    id
    game
    name
    archived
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
    state {
      status
      headline
    }
  }
`);

/** Naming the squad drops the cached answers about it, so that no screen opens on the medals of a moment ago. */
export const ChangedCampaign = graphql(`
  fragment ChangedCampaign on Campaign {
    id
    version
    squad {
      id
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

export function useCampaignHead(): Answer<{ campaign: CampaignHead }> {
  return useHeadOf(useCampaignId());
}

export function useHeadOf(campaignId: string, policy?: RequestPolicy): Answer<{ campaign: CampaignHead }> {
  return useLiveQuery(Head, { campaignId }, policy);
}
