import { useMembership } from '../frame/membership';
import { graphql, type ResultOf } from '../graphql/graphql';
import { type Answer, useLiveQuery } from '../graphql/use-live-query';
import type { GameName } from '../navigation/game-name';
import { ChallengeFields } from './challenge';

const ChallengeSheet = graphql(
  `
    query ChallengeSheet($squadId: ID!, $game: GameId!) {
      squad(id: $squadId) {
        id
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

export type Progress = ResultOf<typeof ChallengeSheet>['squad']['challenges'][number];

export const isComplete = ({ earned, boxes }: Pick<Progress, 'earned' | 'boxes'>): boolean =>
  earned > 0 && boxes.every((box) => box.earned);

export const isOpen = (progress: Progress): boolean => progress.withinReach && !isComplete(progress);

export function useProgress(game: GameName): Answer<ResultOf<typeof ChallengeSheet>> {
  return useLiveQuery(ChallengeSheet, { squadId: useMembership().squadId, game: game.id });
}
