import { PlayAction, PreviewAction, StartCampaign, type Campaign } from '@debrief/campaigns';
import { fail } from '@debrief/journal';
import { GetContext, type Caller } from '@debrief/squads';
import { previewSetUp, vSabotage } from '@debrief/v-sabotage';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import { Authenticated, type Seen } from '../authentication';
import { ActionPreviewModel, CampaignModel } from '../campaigns/campaign.model';
import { ChallengeLookup } from '../challenges/challenge-lookup';
import { PlayArgs, PreviewArgs } from './action.input';
import { PreviewSetUpArgs, StartArgs } from './set-up.input';
import { SetUpPreviewModel } from './set-up.model';

@Resolver()
export class PlayResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly challenges: ChallengeLookup,
  ) {}

  @Query(() => SetUpPreviewModel, { description: 'Judges a draft set-up, however incomplete. Writes nothing.' })
  async previewVSabotageSetup(
    @Authenticated() caller: Caller,
    @Args() { squadId, setup }: PreviewSetUpArgs,
  ): Promise<SetUpPreviewModel> {
    const { box } = await this.queries.execute(new GetContext(caller, squadId, vSabotage));
    const preview = previewSetUp(setup, box);
    return 'notices' in preview ? preview : fail(preview);
  }

  @Mutation(() => CampaignModel)
  async startVSabotage(
    @Authenticated() caller: Caller,
    @Args() { setup, ...request }: StartArgs,
  ): Promise<Seen<Campaign>> {
    return {
      ...(await this.commands.execute(new StartCampaign({ ...request, caller }, vSabotage, { setUp: setup }))),
      caller,
    };
  }

  @Query(() => ActionPreviewModel, { description: 'What an action would do. Writes nothing.' })
  async previewVSabotage(
    @Authenticated() caller: Caller,
    @Args() { campaignId, action }: PreviewArgs,
  ): Promise<ActionPreviewModel> {
    const { refusal, prospects } = await this.queries.execute(new PreviewAction(caller, campaignId, vSabotage, action));
    return { refusal, prospects: await this.challenges.prospects({ caller, game: vSabotage.id }, prospects) };
  }

  @Mutation(() => CampaignModel)
  async playVSabotage(
    @Authenticated() caller: Caller,
    @Args() { action, ...request }: PlayArgs,
  ): Promise<Seen<Campaign>> {
    return { ...(await this.commands.execute(new PlayAction({ ...request, caller }, vSabotage, action))), caller };
  }
}
