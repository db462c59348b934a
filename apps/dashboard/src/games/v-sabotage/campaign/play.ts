import { graphql, type Schema } from '../../../graphql/graphql';
import { SavedFields } from '../../../outbox/saved';
import { usePlaying } from '../../../outbox/use-playing';

export const Play = graphql(
  `
    mutation PlayVSabotage($campaignId: ID!, $action: VSabotageAction!, $expectedVersion: Int!, $commandId: ID) {
      campaign: playVSabotage(
        campaignId: $campaignId
        action: $action
        expectedVersion: $expectedVersion
        commandId: $commandId
      ) {
        ...SavedFields
      }
    }
  `,
  [SavedFields],
);

export type Action = Schema<'VSabotageAction'>;

export const usePlay = usePlaying<Action>;
