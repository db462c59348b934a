import type { Campaign } from '@debrief/campaigns';
import { ChooseCounting, type Caller, type LoggedChange } from '@debrief/squads';
import { Args, ArgsType, Field, Mutation, ResolveField, Resolver } from '@nestjs/graphql';
import { Authenticated, type WithCaller } from '../../graphql/authentication';
import { SquadCommandArgs } from '../../graphql/validation';
import { CampaignLookup, type MomentWithCampaign } from '../campaigns/campaign-lookup';
import { CampaignModel, MomentModel } from '../campaigns/campaign.model';
import { VerdictChangeModel } from '../history/history.model';
import { SquadLookup } from '../squads/squad-lookup';
import { MemberModel, SquadModel } from '../squads/squad.model';

@ArgsType()
class CountingArgs extends SquadCommandArgs {
  @Field() provenOnly!: boolean;
}

@Resolver(() => VerdictChangeModel)
export class VerdictChangeResolver {
  constructor(
    private readonly campaigns: CampaignLookup,
    private readonly squads: SquadLookup,
  ) {}

  @Mutation(() => SquadModel, {
    description: 'Whether only PROVEN verdicts count, or ATTESTED ones too. For the owner only.',
  })
  chooseCounting(
    @Authenticated() caller: Caller,
    @Args() { provenOnly, ...request }: CountingArgs,
  ): Promise<SquadModel> {
    return this.squads.execute(caller, new ChooseCounting({ ...request, caller }, provenOnly));
  }

  @ResolveField(() => MemberModel)
  by({ caller, by }: WithCaller<LoggedChange>): Promise<MemberModel> {
    return this.squads.member(caller, by);
  }

  @ResolveField(() => CampaignModel)
  campaign({ caller, campaignId }: WithCaller<LoggedChange>): Promise<WithCaller<Campaign>> {
    return this.campaigns.campaign(caller, campaignId);
  }

  @ResolveField(() => MomentModel, {
    description: 'What was played, undone, redone or rewound to, or closes the amendment.',
  })
  async moment(change: WithCaller<LoggedChange>): Promise<MomentWithCampaign> {
    return this.campaigns.moment(await this.campaign(change), change.moment);
  }

  @ResolveField(() => [MomentModel], { description: 'The moments that decided it afterwards.' })
  async evidence(change: WithCaller<LoggedChange>): Promise<MomentWithCampaign[]> {
    const campaign = await this.campaign(change);
    return Promise.all(change.evidence.map((number) => this.campaigns.moment(campaign, number)));
  }
}
