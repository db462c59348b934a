import type { GameTypes } from '../rules/game-types';
import type { Named } from './history';
import type { LoggedPlay, PlayResult } from './play-log';

/** What breakdowns count in a log. The other measures are facts of a whole game. */
export const countedMeasures = ['wounds', 'alarms', 'eliminations', 'enemies-down'] as const;
export type CountedMeasure = (typeof countedMeasures)[number];

/** A wound, an alarm or the like. */
export interface Count {
  readonly measure: CountedMeasure;
  readonly amount: number;
  readonly turn: number | null;
  readonly character?: string;
  readonly cause?: Named;
}

/** What an event adds to the statistics of a span. `struck` takes back the latest such count, which was a slip. */
export type SpanEntry = { readonly span: number } & (
  | ({ readonly type: 'count' } & Count)
  | ({ readonly type: 'struck' } & Pick<Count, 'measure' | 'character'>)
  | { readonly type: 'turn'; readonly turn: number }
);

/** One terrain or mission, as breakdowns group it. Null is unknown. */
export interface SpanFacts {
  readonly result: PlayResult | 'in-play' | null;
  readonly mission: Named | null;
  readonly operation?: string;
  readonly difficulty: Named | null;
  readonly characters: readonly string[];
  readonly teamSize: number | null;
  /** The measures of which its log misses nothing. Only for these does silence mean zero. */
  readonly tracked: readonly CountedMeasure[];
  /** The turn numbers in its log cannot be trusted. */
  readonly turnsUnknown?: boolean;
}

export interface StatisticsRules<T extends GameTypes> {
  /** The measures that the game counts, each with what its counts can tell besides their turn. */
  readonly counted: Readonly<Partial<Record<CountedMeasure, readonly ('character' | 'cause')[]>>>;
  /** Gets the public events of one moment, and the state before them. */
  entriesOf(events: readonly T['event'][], before: T['state']): SpanEntry[];
  /** Undefined for a span that has not begun. */
  factsOf(state: T['state'], span: number): SpanFacts | undefined;
  teamSize(play: Pick<LoggedPlay, 'characters' | 'players'>): number | null;
}
