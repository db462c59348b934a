import { ChangedCampaign } from '../../../campaign/campaign-head';
import { graphql } from '../../../graphql/graphql';
import { PreviewFields, SpotFields } from '../../../timeline/amend/preview';
import type { Amending } from '../../game';

export const amending: Amending = {
  spot: graphql(
    `
      query MandalorianSpot($campaignId: ID!, $edits: [MandalorianEdit!]!, $moment: Int!) {
        preview: previewMandalorianAmendment(campaignId: $campaignId, edits: $edits) {
          stateBefore(moment: $moment) {
            ... on MandalorianState {
              options {
                ...SpotFields
              }
            }
          }
          stateAfter(moment: $moment) {
            ... on MandalorianState {
              options {
                ...SpotFields
              }
            }
          }
        }
      }
    `,
    [SpotFields],
  ),
  preview: graphql(
    `
      query PreviewMandalorianAmendment($campaignId: ID!, $edits: [MandalorianEdit!]!) {
        preview: previewMandalorianAmendment(campaignId: $campaignId, edits: $edits) {
          ...PreviewFields
        }
      }
    `,
    [PreviewFields],
  ),
  amend: graphql(
    `
      mutation AmendMandalorian(
        $campaignId: ID!
        $edits: [MandalorianEdit!]!
        $expectedVersion: Int!
        $note: String
        $commandId: ID
      ) {
        amendMandalorian(
          campaignId: $campaignId
          edits: $edits
          dropRefused: true
          note: $note
          expectedVersion: $expectedVersion
          commandId: $commandId
        ) {
          ...ChangedCampaign
        }
      }
    `,
    [ChangedCampaign],
  ),
  withdrawal: (mission, challenge) => ({ withdrawClaim: { mission, challenge } }),
};
