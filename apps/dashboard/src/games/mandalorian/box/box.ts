import { graphql, type ResultOf, type Schema } from '../../../api/graphql';
import { useMembership } from '../../../api/membership';
import { type Command, useCommand } from '../../../api/use-command';
import { type QueryResult, squadIsUnchanged, useLiveQuery } from '../../../api/use-live-query';
import { useEntryCommand } from '../../../components/box/after-edit';
import { ThreatValues } from '../model/state';

const DeckFields = graphql(`
  fragment DeckFields on SkillDeck {
    source
    loadedFrom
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
        version
        box: mandalorianBox {
          expansions
          own {
            kind
            number
            name
            note
            loadedFrom
          }
          characters {
            character {
              id
              name
            }
            ability
            abilityFrom
            health {
              value
              source
              loadedFrom
            }
            noviceHealth {
              value
              source
              loadedFrom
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
              loadedFrom
            }
            required {
              id
              name
            }
            requiredSource
            loadedFrom
          }
          threats {
            ...ThreatValues
            loadedFrom
          }
          counts {
            id
            name
            value
            source
            loadedFrom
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

export function useBox(): QueryResult<ResultOf<typeof Contents>> {
  return useLiveQuery(Contents, { squadId: useMembership().squadId }, { holdsAfter: squadIsUnchanged });
}

export function useBoxEdit(): Command<ResultOf<typeof Edit>, BoxEntry> {
  return useEntryCommand(useCommand(Edit));
}
