import type { Message } from '../message';
import type { SquadContext } from '../rules/context';
import type { GameTypes } from '../rules/game-types';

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
