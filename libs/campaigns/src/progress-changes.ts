import { earnedPoints, rewardsOf, type Challenge, type Game, type Reward, type SquadContext } from '@debrief/game';

interface BeforeAndAfter<Value> {
  readonly before: Value;
  readonly after: Value;
}

/** The challenges whose points differ, and the medals whose ticks do. */
export interface ProgressChanges {
  readonly challenges: readonly (BeforeAndAfter<number> & { readonly challenge: Challenge })[];
  readonly rewards: readonly BeforeAndAfter<Reward>[];
}

export function progressChanges(game: Game, squad: BeforeAndAfter<SquadContext>): ProgressChanges {
  const now = rewardsOf(game, squad.after);
  return {
    challenges: game.challenges
      .map((challenge) => ({
        challenge,
        before: earnedPoints(challenge, squad.before.progress),
        after: earnedPoints(challenge, squad.after.progress),
      }))
      .filter(({ before, after }) => before !== after),
    rewards: rewardsOf(game, squad.before)
      .map((before, index) => ({ before, after: now[index] ?? before }))
      .filter(({ before, after }) => before.ticked !== after.ticked),
  };
}
