import { graphql, type ResultOf } from '../../../api/graphql';
import type { Draft } from './draft';

export const SetupFields = graphql(`
  fragment SetupFields on VSabotageSetup {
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
`);

export const RecentGames = graphql(
  `
    query RecentVSabotageGames($squadId: ID!) {
      squad(id: $squadId) {
        campaigns(first: 10, fork: false, imported: false) {
          edges {
            node {
              name
              state {
                __typename
                ... on VSabotageState {
                  setup {
                    ...SetupFields
                  }
                }
              }
            }
          }
        }
      }
    }
  `,
  [SetupFields],
);

export interface LastGame {
  name: string;
  draft: Draft;
}

export function lastGameOf({ squad }: ResultOf<typeof RecentGames>): LastGame | undefined {
  const last = squad.campaigns.edges.find(({ node }) => 'setup' in node.state)?.node;
  return last && 'setup' in last.state ? { name: last.name, draft: draftOf(last.state.setup) } : undefined;
}

export function draftOf(setup: ResultOf<typeof SetupFields>): Draft {
  const { terrain, operations, modes, commandos, ...unchanged } = setup;
  const scopeOfOperations = modes.includes('CAMPAIGN') ? 'campaign' : 'operation';
  return {
    scope: terrain ? 'terrain' : scopeOfOperations,
    missions: terrain ? [terrain] : operations,
    modes: modes.filter((mode) => mode !== 'CAMPAIGN'),
    commandos: commandos.map(({ id }) => id),
    ...unchanged,
    override: null,
    name: '',
  };
}
