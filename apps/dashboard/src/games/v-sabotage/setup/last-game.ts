import { graphql, type ResultOf } from '../../../graphql/graphql';
import type { Draft } from './draft';

export const RecentGames = graphql(`
  query RecentVSabotageGames($squadId: ID!) {
    squad(id: $squadId) {
      id
      campaigns(first: 10, fork: false, imported: false) {
        edges {
          node {
            id
            name
            state {
              __typename
              ... on VSabotageState {
                setup {
                  terrain
                  operations
                  modes
                  expansion
                  veteran
                  modifiers
                  digital
                  ssTokens
                  commandos {
                    id
                  }
                }
              }
            }
          }
        }
      }
    }
  }
`);

export interface LastGame {
  name: string;
  draft: Draft;
}

export function lastGameOf({ squad }: ResultOf<typeof RecentGames>): LastGame | undefined {
  const last = squad.campaigns.edges.find(({ node }) => 'setup' in node.state)?.node;
  if (!last || !('setup' in last.state)) return undefined;

  const { terrain, operations, modes, commandos, expansion, veteran, modifiers, digital, ssTokens } = last.state.setup;
  const scopeOfOperations = modes.includes('CAMPAIGN') ? 'campaign' : 'operation';
  return {
    name: last.name,
    draft: {
      scope: terrain ? 'terrain' : scopeOfOperations,
      missions: terrain ? [terrain] : operations,
      modes: modes.filter((mode) => mode !== 'CAMPAIGN'),
      commandos: commandos.map(({ id }) => id),
      expansion,
      veteran,
      modifiers,
      digital,
      ssTokens,
      override: null,
      name: '',
    },
  };
}
