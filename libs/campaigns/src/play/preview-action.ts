import {
  placeholderRandom,
  prospectsOf,
  spansToReaudit,
  type Game,
  type GameTypes,
  type Prospect,
  type Refusal,
} from '@debrief/game';
import type { Caller } from '@debrief/squads';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { archivedRefusal } from '../campaign';
import { StateLoader } from '../projections/state-loader';
import { CampaignReader } from '../queries/campaign-reader';
import { ActionDecider } from './action-decider';

export interface ActionPreview {
  readonly refusal: Refusal | ReturnType<typeof archivedRefusal> | null;
  /** The prospects of the span whose audits the action may change, or else of the one that it opens. */
  readonly prospects: readonly Prospect[];
}

export class PreviewAction<T extends GameTypes = GameTypes> extends Query<ActionPreview> {
  constructor(
    readonly caller: Caller,
    readonly campaignId: string,
    readonly game: Game<T>,
    readonly action: T['action'],
  ) {
    super();
  }
}

@QueryHandler(PreviewAction)
export class PreviewActionHandler implements IQueryHandler<PreviewAction> {
  constructor(
    private readonly reader: CampaignReader,
    private readonly decider: ActionDecider,
    private readonly states: StateLoader,
  ) {}

  async execute({ caller, campaignId, game, action }: PreviewAction): Promise<ActionPreview> {
    const campaign = this.reader.open(caller, campaignId);
    if (campaign.archived) return { refusal: archivedRefusal(campaign), prospects: [] };
    const played = this.decider.decide(campaign, game, action, caller.member, placeholderRandom);
    if ('refusal' in played) return { refusal: played.refusal, prospects: [] };
    const before = this.states.at(campaign, campaign.head);
    const settled = spansToReaudit(before.challengeState, played.folded.challengeState);
    const opening = played.events.find(({ type }) => game.spanOpeningEvents.includes(type));
    const spans = played.events.map((event) => game.spanOf(event));
    const span = spans.find((each) => settled.includes(each)) ?? (opening && game.spanOf(opening));
    return { refusal: null, prospects: span === undefined ? [] : prospectsOf(game, played.folded, span) };
  }
}
