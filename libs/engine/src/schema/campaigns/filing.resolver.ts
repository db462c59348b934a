import { ArchiveCampaign, DiscardCampaign, PreviewDiscard, RenameCampaign, type Campaign } from '@debrief/campaigns';
import type { Caller } from '@debrief/squads';
import { QueryBus } from '@nestjs/cqrs';
import { Args, ArgsType, Field, ID, Mutation, ObjectType, Query, Resolver } from '@nestjs/graphql';
import { Authenticated, type WithCaller } from '../../graphql/authentication';
import { CampaignCommandArgs, IsName } from '../../graphql/validation';
import { ChallengeDifferenceModel, MedalDifferenceModel } from '../amendments/amendment.model';
import { CampaignLookup } from './campaign-lookup';
import { CampaignModel } from './campaign.model';

@ArgsType()
class RenameCampaignArgs extends CampaignCommandArgs {
  @Field() @IsName() name!: string;
}

@ArgsType()
class ArchiveArgs extends CampaignCommandArgs {
  @Field(() => Boolean, { defaultValue: true }) archived!: boolean;
}

@ArgsType()
class DiscardArgs extends CampaignCommandArgs {
  @Field(() => Boolean, { defaultValue: true, description: 'False restores it.' }) discarded!: boolean;
}

@ObjectType('DiscardPreview', { description: 'It lists only what would change.' })
class DiscardPreviewModel {
  @Field(() => [ChallengeDifferenceModel]) challenges!: readonly ChallengeDifferenceModel[];
  @Field(() => [MedalDifferenceModel]) medals!: readonly MedalDifferenceModel[];
}

/** What a campaign is called, and in which list it is. None of this is a moment, so undo leaves it alone. */
@Resolver()
export class FilingResolver {
  constructor(
    private readonly queries: QueryBus,
    private readonly campaigns: CampaignLookup,
  ) {}

  @Mutation(() => CampaignModel)
  renameCampaign(
    @Authenticated() caller: Caller,
    @Args() { name, ...request }: RenameCampaignArgs,
  ): Promise<WithCaller<Campaign>> {
    return this.campaigns.execute(caller, new RenameCampaign({ caller, ...request }, name));
  }

  @Mutation(() => CampaignModel, {
    description: 'An archived campaign still counts, and takes no play until restored.',
  })
  archiveCampaign(
    @Authenticated() caller: Caller,
    @Args() { archived, ...request }: ArchiveArgs,
  ): Promise<WithCaller<Campaign>> {
    return this.campaigns.execute(caller, new ArchiveCampaign({ caller, ...request }, archived));
  }

  @Mutation(() => CampaignModel, {
    description: 'A discarded campaign counts for nothing, leaves the lists and takes no play, until restored.',
  })
  discardCampaign(
    @Authenticated() caller: Caller,
    @Args() { discarded, ...request }: DiscardArgs,
  ): Promise<WithCaller<Campaign>> {
    return this.campaigns.execute(caller, new DiscardCampaign({ caller, ...request }, discarded));
  }

  @Query(() => DiscardPreviewModel, { description: 'What `discardCampaign` would do to the points and medals.' })
  async previewDiscard(
    @Authenticated() caller: Caller,
    @Args('campaignId', { type: () => ID }) campaignId: string,
    @Args('discarded', { defaultValue: true }) discarded: boolean,
  ): Promise<DiscardPreviewModel> {
    const { challenges, rewards } = await this.queries.execute(new PreviewDiscard(caller, campaignId, discarded));
    return { challenges, medals: rewards };
  }
}
