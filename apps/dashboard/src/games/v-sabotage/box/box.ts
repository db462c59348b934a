import { graphql, type ResultOf, type Schema } from '../../../api/graphql';
import { useMembership } from '../../../api/membership';
import { type Command, useCommand } from '../../../api/use-command';
import { type QueryResult, squadIsUnchanged, useLiveQuery } from '../../../api/use-live-query';
import { useEntryCommand } from '../../../components/box/after-edit';

const Contents = graphql(`
  query VSabotageBox($squadId: ID!) {
    squad(id: $squadId) {
      version
      box: vSabotageBox {
        expansions
        operations {
          id
          name
          nameSource
          loadedFrom
          box
          owned
          stages
          stagesSource
          commandos {
            value
            source
          }
          terrains {
            value
            source
          }
        }
        terrains {
          id
          name
          nameSource
          loadedFrom
          box
          owned
          commandos {
            value
            source
          }
        }
      }
    }
  }
`);

const Edit = graphql(`
  mutation EditVSabotageBox($squadId: ID!, $entry: VSabotageBoxEntry!, $commandId: ID) {
    editVSabotageBox(squadId: $squadId, entry: $entry, commandId: $commandId) {
      id
    }
  }
`);

export type Box = ResultOf<typeof Contents>['squad']['box'];
export type BoxOperation = Box['operations'][number];
type BoxTerrain = Box['terrains'][number];

/** What can be played on its own. */
export type MissionKind = 'operation' | 'terrain';
export type Mission = BoxOperation | BoxTerrain;

export const missionsOf = (box: Box, kind: MissionKind): Mission[] =>
  kind === 'terrain' ? box.terrains : box.operations;

export function useBox(): QueryResult<ResultOf<typeof Contents>> {
  return useLiveQuery(Contents, { squadId: useMembership().squadId }, { holdsAfter: squadIsUnchanged });
}

export type BoxEntry = Schema<'VSabotageBoxEntry'>;

export function useBoxEdit(): Command<unknown, BoxEntry> {
  return useEntryCommand(useCommand(Edit));
}
