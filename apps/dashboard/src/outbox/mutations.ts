import { gql, stringifyDocument } from 'urql';
import { gameOperations } from '../api/game-operations';
import { graphql, type ResultOf } from '../api/graphql';
import type { Basis, OutboxEntry } from './queue';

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

const Rewind = graphql(
  `
    mutation Rewind($campaignId: ID!, $to: Int!, $expectedVersion: Int!, $commandId: ID) {
      campaign: rewind(campaignId: $campaignId, to: $to, expectedVersion: $expectedVersion, commandId: $commandId) {
        ...SavedFields
      }
    }
  `,
  [SavedFields],
);

/** The reply to an entry of the kind `other` may hold anything. */
export interface Saved {
  campaign?: Partial<ResultOf<typeof SavedFields>>;
}

export function basisAfter({ campaign: { version, head } = {} }: Saved): Basis | undefined {
  return version && head ? { version, head: head.number } : undefined;
}

export function mutationOf(entry: OutboxEntry): { query: string; variables: Record<string, unknown> } {
  const { id: commandId, campaignId, game = '', deed, basis } = entry;
  const request = { campaignId, commandId, expectedVersion: basis.version };
  switch (deed.kind) {
    case 'play': {
      const play = gql`
        ${gameOperations(game).play}
        ${SavedFields}
      `;
      return { query: stringifyDocument(play), variables: { ...request, action: deed.action } };
    }
    case 'undo':
      return {
        query: stringifyDocument(Undo),
        variables: { campaignId, commandId, moment: deed.moment ?? basis.head },
      };
    case 'redo':
      return { query: stringifyDocument(Redo), variables: request };
    case 'rewind':
      return { query: stringifyDocument(Rewind), variables: { ...request, to: deed.to } };
    case 'other': {
      const expected = 'expectedVersion' in deed.variables && { expectedVersion: basis.version };
      return { query: deed.query, variables: { ...deed.variables, ...expected } };
    }
  }
}
