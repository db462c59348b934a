import type { GameId, PausableWork } from '@debrief/game';
import { ReadModel } from '@debrief/journal';

/** SQLite cannot be paused, so one statement looks at about this many moments. */
const MOMENTS_IN_A_PART = 1000;
/** Finding a campaign's rows takes as long as looking at this many more. */
const MOMENTS_FOR_A_CAMPAIGN = 3;

export interface Numbers {
  readonly firstNumber: number;
  readonly lastNumber: number;
}

/** Some of a squad's campaigns, by their keys, or some of the moments of a long one. */
export interface Part extends Numbers {
  readonly squad: string;
  readonly game: GameId | null;
  readonly firstKey: number;
  readonly lastKey: number;
}

export function numbersUpTo(last: number): Numbers[] {
  return Array.from({ length: Math.ceil(last / MOMENTS_IN_A_PART) }, (_, at) => ({
    firstNumber: at * MOMENTS_IN_A_PART + 1,
    lastNumber: (at + 1) * MOMENTS_IN_A_PART,
  }));
}

/** Cuts a squad's moments into parts, in the order of their campaigns and then of their numbers. */
export type PartsOf = (squad: string, game: GameId | null) => Iterable<Part>;

export function partsIn(readModel: Pick<ReadModel, 'prepare'>): PartsOf {
  const select = readModel.prepare<
    [Pick<Part, 'squad' | 'game'> & { after: number }],
    { key: number; moments: number }
  >(`
    SELECT key, moments FROM campaigns WHERE squad = @squad AND key > @after AND (@game IS NULL OR game = @game)
    ORDER BY key LIMIT ${Math.ceil(MOMENTS_IN_A_PART / MOMENTS_FOR_A_CAMPAIGN)}`);

  return function* (squad, game) {
    for (let after = -1; ;) {
      const campaigns = select.all({ squad, game, after });
      if (!campaigns[0]) return;
      const { key: firstKey, moments: ofFirst } = campaigns[0];
      let size = 0;
      const fitting = campaigns.filter(
        ({ moments }) => (size += moments + MOMENTS_FOR_A_CAMPAIGN) <= MOMENTS_IN_A_PART,
      );
      after = fitting.at(-1)?.key ?? firstKey;
      for (const numbers of numbersUpTo(Math.max(ofFirst, 1)))
        yield { squad, game, firstKey, lastKey: after, ...numbers };
    }
  };
}

export interface Search<Piece, Row> {
  /** The part's first rows, in order. */
  readonly find: (part: Piece) => Row[];
  readonly count: (part: Piece) => number;
  readonly compare: (one: Row, other: Row) => number;
  readonly limit: number;
}

/** The first rows of all the parts together, and how many there are in all. */
export function* searchInParts<Piece, Row>(
  parts: Iterable<Piece>,
  { find, count, compare, limit }: Search<Piece, Row>,
): PausableWork<{ rows: Row[]; total: number }> {
  let rows: Row[] = [];
  let total = 0;
  for (const part of parts) {
    const found = count(part);
    total += found;
    if (found) rows = [...rows, ...find(part)].sort(compare).slice(0, limit);
    yield;
  }
  return { rows, total };
}
