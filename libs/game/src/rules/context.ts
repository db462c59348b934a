import type { Roster } from './aliases';
import type { Random } from './draws';
import type { GameTypes } from './game-types';

/** How many audits earn each challenge, or box of a challenge. A challenge stays earned while its count is above 0. */
export type Progress = Readonly<Partial<Record<string, number>>>;

/** The moment of each standing claim, by span and then by challenge. */
export type Claims = Readonly<Partial<Record<number, Readonly<Partial<Record<string, number>>>>>>;

/** What a campaign knows of its squad. */
export interface SquadContext<T extends GameTypes = GameTypes> extends Roster {
  readonly box: T['box'];
  readonly progress: Progress;
  /** The squad counts only what the log proves. */
  readonly provenOnly?: boolean;
  /** The ranks of the rewards to play with. Without it, the rewards are those that `progress` earns. */
  readonly rewards?: readonly number[];
}

/** All that a decision may depend on besides the state. */
export interface DecisionContext<T extends GameTypes = GameTypes> extends SquadContext<T> {
  readonly claims: Claims;
  readonly random: Random;
  /** Who acts. */
  readonly member: string;
}

export interface Viewer extends Roster {
  readonly member: string;
}
