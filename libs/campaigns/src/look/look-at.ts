import {
  auditedSpans,
  auditsOf,
  Games,
  prospectsOf,
  type Audit,
  type BoxUpdate,
  type Description,
  type Message,
  type Prospect,
} from '@debrief/game';
import { SquadContext, type Caller } from '@debrief/squads';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Campaign } from '../campaign';
import { Tables } from '../state/tables';
import { Narrator } from './narrator';

/** All that one viewer may learn of a campaign at one moment. Each part is worked out only if it is asked for. */
export interface Sight {
  view(): object;
  title(): Message;
  description(): Description;
  spanName(span: number): Message | undefined;
  spans(): { readonly number: number; readonly name: Message }[];
  audits(span: number | null): Audit[];
  prospects(span: number): Prospect[];
  boxUpdate(): BoxUpdate | undefined;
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
    private readonly narrator: Narrator,
    private readonly tables: Tables,
    private readonly context: SquadContext,
  ) {}

  async execute({ caller, campaign, moment }: LookAt): Promise<Sight> {
    const game = this.games.get(campaign.game);
    const table = this.tables.at(campaign, moment);
    const viewer = { member: caller.member };
    return {
      view: () => game.view(table.state, { ...viewer, removed: this.context.removed(campaign.squad) }),
      title: () => game.title(table.state),
      description: () => this.narrator.describe(campaign, moment, viewer),
      spanName: (span) => game.span(table.state, span)?.name,
      spans: () =>
        Object.keys(table.tally.opened)
          .map(Number)
          .flatMap((number) => {
            const name = game.span(table.state, number)?.name;
            return name ? { number, name } : [];
          }),
      audits: (span) => (span === null ? auditedSpans(table) : [span]).flatMap((each) => auditsOf(game, table, each)),
      prospects: (span) => prospectsOf(game, table, span),
      boxUpdate: () => game.boxUpdate?.(table.state, this.context.of(campaign.squad, game).box),
    };
  }
}
