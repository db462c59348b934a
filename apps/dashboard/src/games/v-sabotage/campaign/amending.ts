import { lazy } from 'react';
import { graphql } from '../../../graphql/graphql';
import { PreviewFields, SpotFields } from '../../../timeline/amend/preview';
import type { Amending } from '../../game';

export const amending: Amending = {
  spot: graphql(
    `
      query VSabotageSpot($campaignId: ID!, $edits: [VSabotageEdit!]!, $overrideRefused: Boolean!, $moment: Int!) {
        preview: previewVSabotageAmendment(campaignId: $campaignId, edits: $edits, overrideRefused: $overrideRefused) {
          stateBefore(moment: $moment) {
            ... on VSabotageState {
              options {
                ...SpotFields
              }
            }
          }
          stateAfter(moment: $moment) {
            ... on VSabotageState {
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
      query PreviewVSabotageAmendment($campaignId: ID!, $edits: [VSabotageEdit!]!, $overrideRefused: Boolean!) {
        preview: previewVSabotageAmendment(campaignId: $campaignId, edits: $edits, overrideRefused: $overrideRefused) {
          ...PreviewFields
        }
      }
    `,
    [PreviewFields],
  ),
  amend: graphql(`
    mutation AmendVSabotage(
      $campaignId: ID!
      $edits: [VSabotageEdit!]!
      $overrideRefused: Boolean!
      $expectedVersion: Int!
      $note: String
      $commandId: ID
    ) {
      amendVSabotage(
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
  withdrawal: (terrain, challenge) => ({ withdrawClaim: { terrain, challenge } }),
};
