import type { PlayDetails } from '@debrief/campaigns';
import type { Game, GameTypes } from '@debrief/game';

/** Says when a terrain or mission was played, and by whom. */
export class Evening {
  readonly details: PlayDetails;

  /** `cast` gives each person's character. `day` is MM-DD, in a year that is fixed so that every demo is the same. */
  constructor(
    readonly span: number,
    day: string,
    minutes: number,
    cast: Readonly<Record<string, string>>,
    note: string | null = null,
  ) {
    const people = Object.entries(cast).map(([name, character]) => ({ name, character }));
    this.details = { date: `2025-${day}`, people, minutes, note };
  }
}

export type Step<T extends GameTypes> = T['action'] | Evening | 'undo';

export interface DemoCampaign<T extends GameTypes> {
  readonly setUp: T['action'];
  readonly steps: readonly Step<T>[];
}

/**
 * What the example squad has played of one game. Its people and its box values are made up, and none is the
 * publisher's. All draws are made at the table, so that it is the same each time.
 */
export interface DemoPlay<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly box: readonly T['boxEntry'][];
  readonly campaigns: readonly DemoCampaign<T>[];
}
