import type { SquadContext, Game, GameTypes } from '../game';
import { say } from '../locales/say';
import type { Message } from '../message';

/** A medal, or the like: a row of boxes that points tick. */
export interface Reward {
  /** From 1. */
  readonly rank: number;
  readonly name: Message;
  readonly boxes: number;
  readonly ticked: number;
  readonly earned: boolean;
}

export interface RewardRules<T extends GameTypes> {
  track(context: SquadContext<T>): readonly Reward[];
  /** The ranks of those that a campaign is playing with. */
  held(state: T['state']): readonly number[];
  /** The rank of the one that an event makes use of. */
  usedBy(event: T['event'], state: T['state']): number | undefined;
}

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
