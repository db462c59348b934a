import type { Client, DocumentInput, OperationResult } from 'urql';
import { graphql, type ResultOf } from '../graphql/graphql';
import type { Entry } from './queue';
import { SavedFields } from './saved';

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

/** Gives the mutation that plays a game's actions. */
export type PlayMutationOf = (game: Entry['game']) => DocumentInput;

export async function send(
  client: Client,
  playMutationOf: PlayMutationOf,
  { id: commandId, campaignId, game, deed, basis }: Entry,
): Promise<Reply> {
  const request = { campaignId, commandId, expectedVersion: basis.version };
  switch (deed.kind) {
    case 'play':
      return client.mutation<Saved>(playMutationOf(game), { ...request, action: deed.action });
    case 'undo':
      return client.mutation(Undo, { campaignId, commandId, moment: deed.moment ?? basis.head });
    case 'redo':
      return client.mutation(Redo, request);
  }
}
