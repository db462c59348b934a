import { graphql, type ResultOf } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { type QueryResult, useLiveQuery } from '../../api/use-live-query';
import type { GameName } from '../../navigation/game-name';
import { ChallengeFields } from './points';

const ChallengeSheet = graphql(
  `
    query ChallengeSheet($squadId: ID!, $game: GameId!) {
      squad(id: $squadId) {
        challenges(game: $game) {
          earned
          withinReach
          boxes {
            id
            label
            earned
          }
          challenge {
            ...ChallengeFields
          }
        }
      }
    }
  `,
  [ChallengeFields],
);

export type ChallengeProgress = ResultOf<typeof ChallengeSheet>['squad']['challenges'][number];

export const isComplete = ({ earned, boxes }: Pick<ChallengeProgress, 'earned' | 'boxes'>): boolean =>
  earned > 0 && boxes.every((box) => box.earned);

export const isOpen = (progress: ChallengeProgress): boolean => progress.withinReach && !isComplete(progress);

export function useChallengeProgress(game: GameName): QueryResult<ResultOf<typeof ChallengeSheet>> {
  return useLiveQuery(ChallengeSheet, { squadId: useMembership().squadId, game: game.id });
}
