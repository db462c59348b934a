import type { Game } from '../definition/game';
import type { Reward } from '../definition/rewards';
import { say } from '../locales/say';
import type { Message } from '../message';
import type { SquadContext } from '../rules/context';
import type { GameTypes } from '../rules/game-types';

export function rewardsOf<T extends GameTypes>(game: Game<T>, context: SquadContext<T>): readonly Reward[] {
  return game.rewards?.track(context) ?? [];
}

export function earnedRanks<T extends GameTypes>(game: Game<T>, context: SquadContext<T>): number[] {
  return rewardsOf(game, context).flatMap(({ rank, earned }) => (earned ? rank : []));
}

/** The caveats of play that made use of rewards which the squad no longer has. */
export function withdrawnRewards<T extends GameTypes>(
  game: Game<T>,
  context: SquadContext<T>,
  used: readonly number[],
): Message[] {
  return rewardsOf(game, context).flatMap(({ rank, name, earned }) =>
    used.includes(rank) && !(context.rewards?.includes(rank) ?? earned) ? say('caveat.reward-withdrawn', { name }) : [],
  );
}
