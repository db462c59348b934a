import { type Client, gql, type OperationResult } from 'urql';
import { gameOperations } from '../api/game-operations';
import { graphql, type ResultOf } from '../api/graphql';
import type { OutboxEntry } from './queue';

/** What the outbox needs back from every command. */
const SavedFields = graphql(`
  fragment SavedFields on Campaign {
    version
    head {
      number
    }
  }
`);

const Undo = graphql(
  `
    mutation Undo($campaignId: ID!, $moment: Int!, $commandId: ID) {
      campaign: undo(campaignId: $campaignId, moment: $moment, commandId: $commandId) {
        ...SavedFields
      }
    }
  `,
  [SavedFields],
);

const Redo = graphql(
  `
    mutation Redo($campaignId: ID!, $expectedVersion: Int!, $commandId: ID) {
      campaign: redo(campaignId: $campaignId, expectedVersion: $expectedVersion, commandId: $commandId) {
        ...SavedFields
      }
    }
  `,
  [SavedFields],
);

interface Saved {
  campaign: ResultOf<typeof SavedFields>;
}

export type Reply = Pick<OperationResult<Saved>, 'data' | 'error'>;

export async function send(
  client: Client,

  { id: commandId, campaignId, game, deed, basis }: OutboxEntry,
): Promise<Reply> {
  const request = { campaignId, commandId, expectedVersion: basis.version };
  switch (deed.kind) {
    case 'play':
      return client.mutation<Saved>(
        gql`
          ${gameOperations(game).play}
          ${SavedFields}
        `,
        { ...request, action: deed.action },
      );
    case 'undo':
      return client.mutation(Undo, { campaignId, commandId, moment: deed.moment ?? basis.head });
    case 'redo':
      return client.mutation(Redo, request);
  }
}
