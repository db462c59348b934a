import type { GameId, PausableWork } from '@debrief/game';
import { ReadModel } from '@debrief/journal';

/** SQLite cannot be paused, so one statement looks at about this many moments. */
const MOMENTS_IN_A_CHUNK = 1000;
/** Finding a campaign's rows takes as long as looking at this many more. */
const MOMENTS_FOR_A_CAMPAIGN = 3;

export interface NumberRange {
  readonly firstNumber: number;
  readonly lastNumber: number;
}

/** Some of a squad's campaigns, by their keys, or some of the moments of a long one. */
export interface Chunk extends NumberRange {
  readonly squad: string;
  readonly game: GameId | null;
  readonly firstKey: number;
  readonly lastKey: number;
}

export function rangesUpTo(last: number): NumberRange[] {
  return Array.from({ length: Math.ceil(last / MOMENTS_IN_A_CHUNK) }, (_, at) => ({
    firstNumber: at * MOMENTS_IN_A_CHUNK + 1,
    lastNumber: (at + 1) * MOMENTS_IN_A_CHUNK,
  }));
}

/** Cuts a squad's moments into chunks, in the order of their campaigns and then of their numbers. */
export function prepareChunks(readModel: ReadModel): (squad: string, game: GameId | null) => Iterable<Chunk> {
  const select = readModel.prepare<
    [Pick<Chunk, 'squad' | 'game'> & { after: number }],
    { key: number; moments: number }
  >(`
    SELECT key, moments FROM campaigns WHERE squad = @squad AND key > @after AND (@game IS NULL OR game = @game)
    ORDER BY key LIMIT ${Math.ceil(MOMENTS_IN_A_CHUNK / MOMENTS_FOR_A_CAMPAIGN)}`);

  return function* (squad, game) {
    for (let after = -1; ;) {
      const campaigns = select.all({ squad, game, after });
      if (!campaigns[0]) return;
      const { key: firstKey, moments: ofFirst } = campaigns[0];
      let size = 0;
      const fitting = campaigns.filter(
        ({ moments }) => (size += moments + MOMENTS_FOR_A_CAMPAIGN) <= MOMENTS_IN_A_CHUNK,
      );
      after = fitting.at(-1)?.key ?? firstKey;
      for (const numbers of rangesUpTo(Math.max(ofFirst, 1)))
        yield { squad, game, firstKey, lastKey: after, ...numbers };
    }
  };
}

export interface ChunkedSearch<AnyChunk, Row> {
  /** The chunk's first rows, in order. */
  readonly find: (chunk: AnyChunk) => Row[];
  readonly count: (chunk: AnyChunk) => number;
  readonly compare: (one: Row, other: Row) => number;
  readonly limit: number;
}

/** The first rows of all the chunks together, and how many there are in all. */
export function* searchInChunks<AnyChunk, Row>(
  chunks: Iterable<AnyChunk>,
  { find, count, compare, limit }: ChunkedSearch<AnyChunk, Row>,
): PausableWork<{ rows: Row[]; total: number }> {
  let rows: Row[] = [];
  let total = 0;
  for (const chunk of chunks) {
    const found = count(chunk);
    total += found;
    if (found) rows = [...rows, ...find(chunk)].sort(compare).slice(0, limit);
    yield;
  }
  return { rows, total };
}
