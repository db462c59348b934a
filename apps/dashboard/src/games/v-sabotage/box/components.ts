import { graphql, type ResultOf } from '../../../api/graphql';
import { useMembership } from '../../../api/membership';
import { type QueryResult, squadIsUnchanged, useLiveQuery } from '../../../api/use-live-query';

const Contents = graphql(`
  query VSabotageComponents($squadId: ID!) {
    squad(id: $squadId) {
      version
      box: vSabotageBox {
        own {
          kind
          number
          name
          note
          loadedFrom
        }
        items {
          id
          name
        }
        kits {
          source
          loadedFrom
          commando {
            id
            name
          }
          items {
            id
            name
          }
        }
        layouts {
          key
          objectives
          entrances
        }
        xpCards {
          id
          label
          name
          colour
          note
          loneWolf
          source
          loadedFrom
        }
        counts {
          id
          name
          counts {
            id
            name
            value
            source
            loadedFrom
          }
        }
      }
    }
  }
`);

export type Components = ResultOf<typeof Contents>['squad']['box'];

export function useComponents(): QueryResult<ResultOf<typeof Contents>> {
  return useLiveQuery(Contents, { squadId: useMembership().squadId }, { holdsAfter: squadIsUnchanged });
}
