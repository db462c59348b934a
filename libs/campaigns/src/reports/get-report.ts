import {
  attemptsOf,
  auditsOf,
  Games,
  isNear,
  verdictCounts,
  WHOLE_CAMPAIGN,
  type Attempt,
  type GameEvent,
  type Message,
  type TurningPointKind,
} from '@debrief/game';
import { SquadContextLoader, type Caller } from '@debrief/squads';
import { Query, QueryBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Campaign, MomentHeader } from '../campaign';
import { MomentRows } from '../projections/moment-rows';
import { StateLoader } from '../projections/state-loader';
import type { MomentFilter } from '../search/moment-filter';
import { SearchLine } from '../search/search-line';

/** Far more than any table plays. It bounds the work for a log that a script has filled. */
const MOMENTS_READ = 500;

export interface TurningPoint {
  readonly kind: TurningPointKind;
  readonly text: Message;
  readonly turn: number | null;
  readonly moment: number;
}

export interface Report {
  /** Null where no turns were logged. */
  readonly turns: number | null;
  readonly turningPoints: readonly TurningPoint[];
  readonly nearMisses: readonly Attempt[];
}

/** Of one terrain or mission on the head's line. Undefined if it has not begun. */
export class GetReport extends Query<Report | undefined> {
  constructor(
    readonly caller: Caller,
    readonly campaign: Campaign,
    readonly span: number,
  ) {
    super();
  }
}

@QueryHandler(GetReport)
export class GetReportHandler implements IQueryHandler<GetReport> {
  constructor(
    private readonly queries: QueryBus,
    private readonly games: Games,
    private readonly moments: MomentRows,
    private readonly states: StateLoader,
    private readonly context: SquadContextLoader,
  ) {}

  async execute({ caller, campaign, span }: GetReport): Promise<Report | undefined> {
    const [game, folded] = [this.games.get(campaign.game), this.states.at(campaign, campaign.head)];
    if (!game.span(folded.state, span)) return undefined;
    const [lastTurn] = await this.latest(campaign, { span, kinds: ['turn'] }, 1);
    const found = (await this.latest(campaign, { span, events: game.turningPoints.on }, MOMENTS_READ)).reverse();

    const momentOf = new Map<GameEvent, MomentHeader>();
    for (const moment of found) {
      for (const event of this.moments.get(campaign.id, moment.number).events) {
        const isOfSpan = [span, WHOLE_CAMPAIGN].includes(game.spanOf(event));
        if (isOfSpan && game.turningPoints.on.includes(event.type) && !game.isSecret(event))
          momentOf.set(event, moment);
      }
    }
    const turns = Math.max(this.turnBegunBy(campaign, lastTurn), ...found.map(({ turn }) => turn ?? 0));
    // Key moments give the first turn no number, since nobody may go on to count turns.
    const secondTurn = turns > 1 ? await this.first(campaign, { span, kinds: ['turn'] }) : undefined;
    const viewer = { member: caller.member, ...this.context.roster(campaign.squad) };
    const turningPoints = [...game.turningPoints.pick([...momentOf.keys()])].flatMap(([event, kind]) => {
      const moment = momentOf.get(event);
      if (!moment) return [];
      const turn = moment.turn ?? (secondTurn && moment.depth < secondTurn.depth ? 1 : null);
      return { kind, text: game.describe([event], folded.state, viewer).summary, turn, moment: moment.number };
    });

    const earned = auditsOf(game, folded, span).filter(({ verdict }) => verdictCounts(verdict));
    const nearMisses = attemptsOf(game, folded, span).filter(
      (attempt) => isNear(attempt) && !earned.some(({ challenge }) => challenge === attempt.challenge),
    );
    return { turns: turns || null, turningPoints, nearMisses };
  }

  private turnBegunBy(campaign: Campaign, moment: MomentHeader | undefined): number {
    if (!moment) return 0;
    const { history } = this.games.get(campaign.game);
    return Math.max(...this.moments.get(campaign.id, moment.number).events.map((each) => history.turnBegun(each) ?? 0));
  }

  private async first(campaign: Campaign, filter: MomentFilter): Promise<MomentHeader | undefined> {
    return (await this.search(campaign, filter, 1, false))[0];
  }

  private latest(campaign: Campaign, filter: MomentFilter, count: number): Promise<MomentHeader[]> {
    return this.search(campaign, filter, count, true);
  }

  private async search(
    campaign: Campaign,
    filter: MomentFilter,
    first: number,
    newestFirst: boolean,
  ): Promise<MomentHeader[]> {
    const search = { filter, through: campaign.head, from: null, newestFirst };
    const { items } = await this.queries.execute(new SearchLine(campaign, search, { first, after: null }));
    return items.map(({ item }) => item);
  }
}
