import { graphql, type ResultOf } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { type QueryResult, useLiveQuery } from '../../api/use-live-query';
import type { GameName } from '../../navigation/game-name';

const PaperSheet = graphql(`
  query PaperSheet($squadId: ID!, $game: GameId!) {
    squad(id: $squadId) {
      provenOnly
      paperSheet(game: $game) {
        audits {
          box
          challenge {
            id
          }
          claim {
            at
            by {
              name
            }
          }
        }
      }
    }
  }
`);

export const TickPaperSheet = graphql(`
  mutation TickPaperSheet($squadId: ID!, $game: GameId!, $tick: [PaperTick!], $untick: [PaperTick!], $commandId: ID) {
    tickPaperSheet(squadId: $squadId, game: $game, tick: $tick, untick: $untick, commandId: $commandId) {
      id
    }
  }
`);

export type Paper = ResultOf<typeof PaperSheet>['squad'];
export type SavedTick = NonNullable<Paper['paperSheet']>['audits'][number];

export function usePaperSheet(game: GameName): QueryResult<ResultOf<typeof PaperSheet>> {
  return useLiveQuery(PaperSheet, { squadId: useMembership().squadId, game: game.id });
}
