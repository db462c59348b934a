import { graphql, type Schema } from '../../../graphql/graphql';
import { SavedFields } from '../../../outbox/saved';
import { usePlaying } from '../../../outbox/use-playing';

export const Play = graphql(
  `
    mutation PlayMandalorian($campaignId: ID!, $action: MandalorianAction!, $expectedVersion: Int!, $commandId: ID) {
      campaign: playMandalorian(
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

export type Action = Schema<'MandalorianAction'>;

export const usePlay = usePlaying<Action>;
