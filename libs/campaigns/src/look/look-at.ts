import { auditsOf, Games, prospectsOf, type Audit, type Description, type Message, type Prospect } from '@debrief/game';
import type { Caller } from '@debrief/squads';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Campaign } from '../campaign';
import { MomentRows } from '../state/moment-rows';
import { Tables } from '../state/tables';

/** All that one viewer may learn of a campaign at one moment. Each part is worked out only if it is asked for. */
export interface Sight {
  view(): object;
  title(): Message;
  description(): Description;
  audits(span: number | null): Audit[];
  prospects(span: number): Prospect[];
}

export class LookAt extends Query<Sight> {
  constructor(
    readonly caller: Caller,
    readonly campaign: Campaign,
    readonly moment: number,
  ) {
    super();
  }
}

@QueryHandler(LookAt)
export class LookAtHandler implements IQueryHandler<LookAt> {
  constructor(
    private readonly games: Games,
    private readonly moments: MomentRows,
    private readonly tables: Tables,
  ) {}

  async execute({ caller, campaign, moment }: LookAt): Promise<Sight> {
    const game = this.games.get(campaign.game);
    const table = this.tables.at(campaign, moment);
    const viewer = { member: caller.member };
    const spans = (span: number | null): number[] =>
      span === null ? Object.keys(table.tally.settled).map(Number) : [span];
    return {
      view: () => game.view(table.state, viewer),
      title: () => game.title(table.state),
      description: () => game.describe(this.moments.get(campaign.id, moment).events, table.state, viewer),
      audits: (span) => spans(span).flatMap((each) => auditsOf(game, table, each)),
      prospects: (span) => prospectsOf(game, table, span),
    };
  }
}
