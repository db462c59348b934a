import type { AmendmentPreview, Campaign } from '@debrief/campaigns';
import { fail } from '@debrief/journal';
import type { Caller, SquadView } from '@debrief/squads';
import { medalTrack, previewSetUp, vSabotage } from '@debrief/v-sabotage';
import { Args, Mutation, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { Authenticated, type Seen } from '../authentication';
import { ActionPreviewModel, CampaignModel } from '../campaigns/campaign.model';
import { GameDesk } from '../campaigns/game-desk';
import { AmendmentPreviewModel } from '../history/amendment.model';
import { AsOf } from '../history/dates';
import { SquadModel } from '../squads/squad.model';
import { AmendVSabotageArgs, PlayArgs, PreviewArgs, PreviewVSabotageAmendmentArgs } from './action.input';
import { EditBoxArgs } from './box.input';
import { BoxModel, boxModel, MedalModel, medalModel } from './box.model';
import { PreviewSetUpArgs, StartArgs } from './set-up.input';
import { SetUpPreviewModel } from './set-up.model';

@Resolver(() => SquadModel)
export class PlayResolver {
  constructor(private readonly desk: GameDesk) {}

  @ResolveField(() => BoxModel)
  async vSabotageBox(@Parent() { caller, id }: Seen<SquadView>): Promise<BoxModel> {
    return boxModel((await this.desk.context(vSabotage, caller, id)).box);
  }

  @ResolveField(() => [MedalModel], { description: 'The V-Sabotage medal track, from the first row.' })
  async medals(@Parent() { caller, id }: Seen<SquadView>, @AsOf() asOf?: Date | null): Promise<MedalModel[]> {
    return medalTrack(await this.desk.context(vSabotage, caller, id, asOf)).map(medalModel);
  }

  @Mutation(() => SquadModel, { description: 'Games already set up keep their values until they play `adoptBox`.' })
  editVSabotageBox(@Authenticated() caller: Caller, @Args() args: EditBoxArgs): Promise<SquadModel> {
    return this.desk.editBox(vSabotage, caller, args);
  }

  @Query(() => SetUpPreviewModel, { description: 'Judges a draft set-up, however incomplete. Writes nothing.' })
  async previewVSabotageSetup(
    @Authenticated() caller: Caller,
    @Args() { squadId, setup }: PreviewSetUpArgs,
  ): Promise<SetUpPreviewModel> {
    const preview = previewSetUp(setup, (await this.desk.context(vSabotage, caller, squadId)).box);
    return 'notices' in preview ? preview : fail(preview);
  }

  @Mutation(() => CampaignModel)
  startVSabotage(@Authenticated() caller: Caller, @Args() { setup, ...request }: StartArgs): Promise<Seen<Campaign>> {
    return this.desk.start(vSabotage, caller, request, { setUp: setup });
  }

  @Query(() => ActionPreviewModel, { description: 'What an action would do. Writes nothing.' })
  previewVSabotage(@Authenticated() caller: Caller, @Args() args: PreviewArgs): Promise<ActionPreviewModel> {
    return this.desk.preview(vSabotage, caller, args);
  }

  @Mutation(() => CampaignModel)
  playVSabotage(@Authenticated() caller: Caller, @Args() args: PlayArgs): Promise<Seen<Campaign>> {
    return this.desk.play(vSabotage, caller, args);
  }

  @Query(() => AmendmentPreviewModel, { description: 'What an amendment would do. Writes nothing.' })
  previewVSabotageAmendment(
    @Authenticated() caller: Caller,
    @Args() args: PreviewVSabotageAmendmentArgs,
  ): Promise<Seen<AmendmentPreview>> {
    return this.desk.previewAmendment(vSabotage, caller, args);
  }

  @Mutation(() => CampaignModel, { description: 'Changes past actions and keeps the rest, whole or not at all.' })
  amendVSabotage(@Authenticated() caller: Caller, @Args() args: AmendVSabotageArgs): Promise<Seen<Campaign>> {
    return this.desk.amend(vSabotage, caller, args);
  }
}
