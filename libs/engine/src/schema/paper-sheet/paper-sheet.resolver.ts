import { GetPaperSheet, TickPaperSheet, type Campaign } from '@debrief/campaigns';
import type { GameId, PaperTick } from '@debrief/game';
import type { Caller, SquadView } from '@debrief/squads';
import { QueryBus } from '@nestjs/cqrs';
import {
  Args,
  ArgsType,
  Field,
  ID,
  InputType,
  Mutation,
  ObjectType,
  Parent,
  ResolveField,
  Resolver,
} from '@nestjs/graphql';
import { Authenticated, type WithCaller } from '../../graphql/authentication';
import { Nullable } from '../../graphql/fields';
import { IsId, OptionalNestedList, SquadCommandArgs } from '../../graphql/validation';
import { CampaignLookup } from '../campaigns/campaign-lookup';
import { CampaignModel, CampaignStateModel } from '../campaigns/campaign.model';
import { GameIdEnum } from '../challenges/challenge.model';
import { SquadModel } from '../squads/squad.model';

@ObjectType('PaperSheetState', {
  implements: CampaignStateModel,
  description: 'That of a squad’s paper sheet, whose ticks are its audits. It is always PLAYING.',
})
export class PaperSheetStateModel extends CampaignStateModel {}

@InputType('PaperTick')
class TickInput {
  @Field(() => ID) @IsId() challenge!: string;
  @Nullable(() => ID, 'For a challenge that is earned one box at a time.') @IsId() box?: string | null;
}

const MOST_TICKS = 100;

@ArgsType()
class TickArgs extends SquadCommandArgs {
  @Field(() => GameIdEnum) game!: GameId;
  @OptionalNestedList(() => TickInput, MOST_TICKS) tick?: TickInput[] | null;
  @OptionalNestedList(() => TickInput, MOST_TICKS) untick?: TickInput[] | null;
}

function ticksOf(inputs: readonly TickInput[] | null | undefined): PaperTick[] {
  return (inputs ?? []).map(({ challenge, box }) => ({ challenge, box: box ?? null }));
}

@Resolver(() => SquadModel)
export class PaperSheetResolver {
  constructor(
    private readonly campaigns: CampaignLookup,
    private readonly queries: QueryBus,
  ) {}

  @ResolveField(() => CampaignModel, {
    nullable: true,
    description:
      'What the squad earned before Debrief, as a campaign that `campaigns` leaves out. Null until the first tick.',
  })
  async paperSheet(
    @Parent() { caller }: WithCaller<SquadView>,
    @Args('game', { type: () => GameIdEnum }) game: GameId,
  ): Promise<WithCaller<Campaign> | null> {
    const sheet = await this.queries.execute(new GetPaperSheet(caller, game));
    return sheet && { ...sheet, caller };
  }

  @Mutation(() => CampaignModel, {
    description: 'Ticks and unticks in one moment. A tick is ATTESTED. What is already as asked is passed over.',
  })
  tickPaperSheet(
    @Authenticated() caller: Caller,
    @Args() { tick, untick, ...request }: TickArgs,
  ): Promise<WithCaller<Campaign>> {
    const paper = { tick: ticksOf(tick), untick: ticksOf(untick) };
    return this.campaigns.execute(caller, new TickPaperSheet({ ...request, caller }, { paper }));
  }
}
