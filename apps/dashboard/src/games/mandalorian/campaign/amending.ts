import { lazy } from 'react';
import { graphql } from '../../../graphql/graphql';
import { PreviewFields, SpotFields } from '../../../timeline/amend/preview';
import type { Amending } from '../../game';

export const amending: Amending = {
  spot: graphql(
    `
      query MandalorianSpot($campaignId: ID!, $edits: [MandalorianEdit!]!, $overrideRefused: Boolean!, $moment: Int!) {
        preview: previewMandalorianAmendment(
          campaignId: $campaignId
          edits: $edits
          overrideRefused: $overrideRefused
        ) {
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
      query PreviewMandalorianAmendment($campaignId: ID!, $edits: [MandalorianEdit!]!, $overrideRefused: Boolean!) {
        preview: previewMandalorianAmendment(
          campaignId: $campaignId
          edits: $edits
          overrideRefused: $overrideRefused
        ) {
          ...PreviewFields
        }
      }
    `,
    [PreviewFields],
  ),
  amend: graphql(`
    mutation AmendMandalorian(
      $campaignId: ID!
      $edits: [MandalorianEdit!]!
      $overrideRefused: Boolean!
      $expectedVersion: Int!
      $note: String
      $commandId: ID
    ) {
      amendMandalorian(
        campaignId: $campaignId
        edits: $edits
        overrideRefused: $overrideRefused
        dropRefused: true
        note: $note
        expectedVersion: $expectedVersion
        commandId: $commandId
      ) {
        id
      }
    }
  `),
  Forms: lazy(() => import('./past-forms')),
  withdrawal: (mission, challenge) => ({ withdrawClaim: { mission, challenge } }),
};
