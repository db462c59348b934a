import type { Game, GameTypes } from '@debrief/game';

export type Step<T extends GameTypes> = T['action'] | 'undo';

/**
 * What the example squad has played of one game. Its box values are made up, and none is the publisher's. All draws
 * are made at the table, so that it is the same each time.
 */
export interface DemoPlay<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly box: readonly T['boxEntry'][];
  readonly campaigns: readonly { readonly setUp: T['action']; readonly steps: readonly Step<T>[] }[];
}
