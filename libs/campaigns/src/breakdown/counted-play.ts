import type { Count, SpanFacts } from '@debrief/game';
import type { Participant } from '../play-details';

/** All that breakdowns know of one terrain or mission on a head's line. */
export interface CountedPlay extends SpanFacts {
  readonly campaign: string;
  readonly span: number;
  /** The moment of its result. Null while it is in play. */
  readonly ended: number | null;
  /** When it was played. Null for an import without a date. */
  readonly at: string | null;
  readonly minutes: number | null;
  /** By the names that they had at `describedAt`. */
  readonly people: readonly Participant[];
  readonly describedAt: string;
  /** The turns that it is known to have reached. */
  readonly turns: readonly number[];
  readonly counts: readonly (Count & { readonly moment: number })[];
  /** Of the challenges that it was the first to earn. They depend on the other games, so they are never stored. */
  readonly points?: number;
}
