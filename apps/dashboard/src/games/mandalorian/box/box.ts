import { useEntryCommand } from '../../../box/after-edit';
import { useMembership } from '../../../frame/membership';
import { graphql, type ResultOf, type Schema } from '../../../graphql/graphql';
import { type Command, useCommand } from '../../../graphql/use-command';
import { type Answer, useLiveQuery } from '../../../graphql/use-live-query';
import { ThreatValues } from '../campaign/state';

const DeckFields = graphql(`
  fragment DeckFields on SkillDeck {
    source
    value {
      name
      strength
      tactical
      slot {
        id
      }
    }
  }
`);

const Contents = graphql(
  `
    query MandalorianBox($squadId: ID!) {
      squad(id: $squadId) {
        id
        box: mandalorianBox {
          characters {
            character {
              id
              name
            }
            ability
            health {
              value
              source
            }
            noviceHealth {
              value
              source
            }
            cards {
              ...DeckFields
            }
          }
          childCards {
            ...DeckFields
          }
          missions {
            id
            name
            cast {
              id
              name
            }
            castSource
            child
            childSource
            extraSlots {
              value
              source
            }
            required {
              id
              name
            }
            requiredSource
          }
          threats {
            ...ThreatValues
          }
          counts {
            id
            name
            value
            source
          }
          actionSlots {
            id
            name
          }
          classes {
            id
            name
          }
          abilities {
            id
            name
          }
          tiers {
            id
            name
          }
          roles {
            id
            name
          }
        }
      }
    }
  `,
  [DeckFields, ThreatValues],
);

const Edit = graphql(`
  mutation EditMandalorianBox($squadId: ID!, $entry: MandalorianBoxEntry!, $commandId: ID) {
    squad: editMandalorianBox(squadId: $squadId, entry: $entry, commandId: $commandId) {
      id
      box: mandalorianBox {
        threats {
          id
        }
      }
    }
  }
`);

export type Box = ResultOf<typeof Contents>['squad']['box'];
export type Threat = ResultOf<typeof ThreatValues>;
export type BoxEntry = Schema<'MandalorianBoxEntry'>;

export function useBox(): Answer<ResultOf<typeof Contents>> {
  return useLiveQuery(Contents, { squadId: useMembership().squadId });
}

export function useBoxEdit(): Command<ResultOf<typeof Edit>, BoxEntry> {
  return useEntryCommand(useCommand(Edit));
}
