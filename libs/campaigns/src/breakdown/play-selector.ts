import { isEarned, momentTags, type Game, type PausableWork } from '@debrief/game';
import { parseStoredJson, ReadModel } from '@debrief/journal';
import { CompletionsProjection, type Squad } from '@debrief/squads';
import { Injectable } from '@nestjs/common';
import { BreakdownRows } from '../projections/breakdown-rows';
import { prepareChunks, type Chunk } from '../projections/chunks';
import { ON_HEAD_LINES } from '../projections/line-rows';
import { filterParams, MATCHES, subjectOf, type FilterParams, type MomentFilter } from '../search/moment-filter';
import type { CountedPlay } from './counted-play';
import { isCounted, type Measure } from './measures';
import { playKey, type Narrowing } from './narrow';

export interface PlaySelection {
  readonly game: Game;
  readonly measure: Measure;
  readonly filter: MomentFilter;
  /** Someone whom plays name. */
  readonly person: string | null;
}

const SPAN_TAG = momentTags.span(0).slice(0, -1);

/** Finds the games behind a breakdown. */
@Injectable()
export class PlaySelector {
  private readonly selectMoments = this.readModel.prepare<
    [FilterParams & Chunk],
    { campaign: string; number: number; tags: string }
  >(`SELECT m.campaign, m.number, m.tags FROM moments m ${ON_HEAD_LINES} WHERE ${MATCHES}`);
  private readonly chunksOf = prepareChunks(this.readModel);

  constructor(
    private readonly readModel: ReadModel,
    private readonly rows: BreakdownRows,
    private readonly completions: CompletionsProjection,
  ) {}

  *narrowing(squad: Squad, selection: PlaySelection): PausableWork<Narrowing> {
    const { game, filter, person } = selection;
    const subjects = filter.subjects?.map((id) => subjectOf([game], id)) ?? [];
    return { ...filter, subjects, person, moments: yield* this.matchingMoments(squad, selection) };
  }

  /** The games that were finished in these months, and those in play if they have a part in the measure. */
  *inMonths(squad: Squad, { game, measure }: PlaySelection, months: readonly string[]): Iterable<CountedPlay> {
    yield* this.rows.finishedIn(squad.id, game.id, months);
    if (isCounted(measure)) yield* this.rows.inPlay(squad.id, game.id);
  }

  /** The games that were the first to earn a challenge or a box, with their points. */
  earning(squad: Squad, game: Game): CountedPlay[] {
    const progress = this.completions.progress(squad.id, game.id, squad.provenOnly);
    const plays = new Map<string, CountedPlay>();
    for (const { id: challenge, points, grid } of game.challenges) {
      for (const box of grid?.boxes.map(({ id }) => id) ?? [null]) {
        if (!isEarned(progress, challenge, box)) continue;
        const first = { game: game.id, challenge, box, first: 1, skip: 0 };
        for (const { campaignId: campaign, span } of this.completions.audits(squad.id, first, squad.provenOnly)) {
          const key = playKey({ campaign, span });
          const play = plays.get(key) ?? this.rows.finished({ squad: squad.id, game: game.id, campaign, span });
          if (play) plays.set(key, { ...play, points: (play.points ?? 0) + (grid ? 1 : points) });
        }
      }
    }
    return [...plays.values()];
  }

  private *matchingMoments(squad: Squad, { game, filter }: PlaySelection): PausableWork<Narrowing['moments']> {
    const { kinds, events, players } = filter;
    const ofEvents = kinds?.length || events?.length;
    if (!ofEvents && !players?.length) return null;
    const matches = filterParams([game], squad, { kinds, events, players, subjects: ofEvents ? filter.subjects : [] });
    const found = new Map<string, Set<number>>();
    for (const chunk of this.chunksOf(squad.id, game.id)) {
      for (const { campaign, number, tags } of this.selectMoments.all({ ...matches, ...chunk })) {
        for (const tag of parseStoredJson<string[]>(tags).filter((each) => each.startsWith(SPAN_TAG))) {
          const key = playKey({ campaign, span: Number(tag.slice(SPAN_TAG.length)) });
          found.set(key, (found.get(key) ?? new Set<number>()).add(number));
        }
      }
      yield;
    }
    return found;
  }
}
