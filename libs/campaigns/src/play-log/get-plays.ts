import { Games, momentTags, type Message, type Named } from '@debrief/game';
import { ReadModel } from '@debrief/journal';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Campaign } from '../campaign';
import type { PlayDetails } from '../play-details';
import { MomentRows } from '../projections/moment-rows';
import { IMPORTED_PLAY, PlayDetailsRows } from '../projections/play-details-rows';
import { StateLoader } from '../projections/state-loader';
import { suggestDetails, type RecordedTimes, type SuggestedDetails } from './suggest-details';

/** One terrain or mission of the head's line. */
export interface PlayView extends PlayDetails {
  readonly span: number;
  readonly name: Message;
  readonly characters: readonly Named[];
  /** When its result was recorded, or else its first moment. Null for an import, whose day of recording says nothing. */
  readonly recordedAt: string | null;
  readonly suggestion: SuggestedDetails;
}

/** Each part is worked out only if it is asked for. */
export interface Plays {
  /** Undefined for a span that has not begun. */
  play(span: number): PlayView | undefined;
  firstDate(): string | undefined;
}

export class GetPlays extends Query<Plays> {
  constructor(readonly campaign: Campaign) {
    super();
  }
}

@QueryHandler(GetPlays)
export class GetPlaysHandler implements IQueryHandler<GetPlays> {
  private readonly selectTimes = this.readModel.prepare<
    [{ campaign: string; span: number; opened: number; depth: number; result: string }],
    Record<keyof RecordedTimes, string | null>
  >(`
    SELECT min(m.at) AS began, max(iif(instr(m.tags, @result), m.at, NULL)) AS ended FROM lines l
    JOIN moments m ON m.campaign = l.campaign AND m.number BETWEEN max(l.first, @opened) AND l.last
    WHERE l.campaign = @campaign AND m.span = @span AND m.depth <= @depth`);

  constructor(
    private readonly readModel: ReadModel,
    private readonly games: Games,
    private readonly moments: MomentRows,
    private readonly states: StateLoader,
    private readonly rows: PlayDetailsRows,
  ) {}

  async execute({ campaign }: GetPlays): Promise<Plays> {
    return { play: (span) => this.play(campaign, span), firstDate: () => this.firstDate(campaign) };
  }

  private play(campaign: Campaign, span: number): PlayView | undefined {
    const [game, folded] = [this.games.get(campaign.game), this.states.at(campaign, campaign.head)];
    const name = game.span(folded.state, span)?.name;
    if (!name) return undefined;
    const cast = game.playLog.charactersOf(folded.state, span);
    const imported = !!campaign.imported && this.rows.playOf(campaign, folded, span) === IMPORTED_PLAY;
    const times = this.timesOf(campaign, span, folded.challengeState.openedAt[span] ?? 1);
    return {
      ...this.rows.of(campaign, folded, span),
      span,
      name,
      characters: cast.flatMap((id) => game.playLog.characters.filter((each) => each.id === id)),
      recordedAt: imported ? null : times.ended,
      suggestion: suggestDetails(this.rows.recent(campaign.squad), game.id, cast, times),
    };
  }

  private firstDate(campaign: Campaign): string | undefined {
    if (!this.rows.hasAny(campaign.id)) return undefined;
    const folded = this.states.at(campaign, campaign.head);
    const spans = Object.keys(folded.challengeState.openedAt).map(Number);
    return spans.flatMap((span) => this.rows.of(campaign, folded, span).date ?? []).sort()[0];
  }

  private timesOf({ id, head }: Campaign, span: number, opened: number): RecordedTimes {
    const [{ depth }, result] = [this.moments.header(id, head), JSON.stringify(momentTags.event('result', null))];
    const found = this.selectTimes.get({ campaign: id, span, opened, depth, result });
    const began = found?.began ?? this.moments.header(id, opened).at;
    return { began, ended: found?.ended ?? began };
  }
}
