import type { Message } from '../message';
import type { SquadContext } from '../rules/context';
import type { GameTypes } from '../rules/game-types';

/** A challenge, or one box of it, that a squad has yet to earn. */
export interface Aim {
  readonly challenge: string;
  readonly box: string | null;
  readonly points: number;
}

export interface SuggestionContext<T extends GameTypes = GameTypes> extends SquadContext<T> {
  /** The squad's latest campaigns, newest first. They show how it likes to play. */
  readonly recent: readonly T['state'][];
}

/** A set-up that a game puts forward. It need not be legal, nor serve its aim: the rules will tell. */
export interface Proposal<T extends GameTypes = GameTypes> {
  readonly action: T['action'] & { readonly setUp: object };
  /** Which of the recent campaigns it goes on with. Null starts a new one. */
  readonly continues: number | null;
  /** The actions that would win all that it sets out to play. */
  readonly wins: readonly T['action'][];
  /** How long and how hard it is, next to the game's other proposals. */
  readonly effort: number;
  readonly title: Message | string;
  readonly team: readonly Message[];
  readonly labels: readonly Message[];
  readonly notices: readonly Message[];
}
