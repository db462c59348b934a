import { ChangedCampaign } from '../campaign/campaign-head';
import { graphql } from '../graphql/graphql';

/** What the outbox needs back from every command. */
export const SavedFields = graphql(
  `
    fragment SavedFields on Campaign {
      ...ChangedCampaign
      head {
        number
      }
    }
  `,
  [ChangedCampaign],
);
