import {
  auditedSpans,
  auditsOf,
  Games,
  type Audit,
  type BoxUpdate,
  type Description,
  type Message,
  type Prospect,
} from '@debrief/game';
import { SquadContextLoader, type Caller } from '@debrief/squads';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Campaign } from '../campaign';
import { StateLoader } from '../projections/state-loader';
import { MomentDescriber } from './moment-describer';
import { SharedViews } from './shared-views';

/** All that one viewer may learn of a campaign at one moment. Each part is worked out only if it is asked for. */
export interface MomentView {
  view(): object;
  title(): Message;
  description(): Description;
  spanName(span: number): Message | undefined;
  spans(): { readonly number: number; readonly name: Message; readonly open: boolean }[];
  /** With `newest`, at most so many, from the newest span back. */
  audits(span: number | null, newest: number | null): Audit[];
  prospects(span: number): readonly Prospect[];
  boxUpdate(): BoxUpdate | undefined;
}

export class GetMomentView extends Query<MomentView> {
  constructor(
    readonly caller: Caller,
    readonly campaign: Campaign,
    readonly moment: number,
  ) {
    super();
  }
}

@QueryHandler(GetMomentView)
export class GetMomentViewHandler implements IQueryHandler<GetMomentView> {
  constructor(
    private readonly games: Games,
    private readonly describer: MomentDescriber,
    private readonly states: StateLoader,
    private readonly context: SquadContextLoader,
    private readonly shared: SharedViews,
  ) {}

  async execute({ caller, campaign, moment }: GetMomentView): Promise<MomentView> {
    const game = this.games.get(campaign.game);
    const folded = this.states.at(campaign, moment);
    const viewer = { member: caller.member, ...this.context.roster(campaign.squad) };
    let view: object | undefined;
    let description: Description | undefined;
    return {
      view: () => (view ??= this.shared.view(game, folded, viewer)),
      title: () => game.title(folded.state),
      description: () => (description ??= this.describer.describe(campaign, moment, viewer)),
      spanName: (span) => game.span(folded.state, span)?.name,
      spans: () =>
        Object.keys(folded.challengeState.openedAt)
          .map(Number)
          .flatMap((number) => {
            const span = game.span(folded.state, number);
            return span ? { number, name: span.name, open: span.open } : [];
          }),
      audits: (span, newest) => {
        const spans = span === null ? auditedSpans(folded) : [span];
        if (newest === null) return spans.flatMap((each) => auditsOf(game, folded, each));
        const audits: Audit[] = [];
        for (const each of spans.toReversed()) if (audits.length < newest) audits.push(...auditsOf(game, folded, each));
        return audits.slice(0, newest);
      },
      prospects: (span) => this.shared.prospects(game, folded, span),
      boxUpdate: () => this.shared.boxUpdate(game, folded, this.context.of(campaign.squad, game).box),
    };
  }
}
