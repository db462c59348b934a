import { fail } from '@debrief/journal';
import type { Caller, SquadView } from '@debrief/squads';
import { medalTrack, previewSetUp, vSabotage } from '@debrief/v-sabotage';
import { Args, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { Authenticated, type WithCaller } from '../../graphql/authentication';
import { AsOf } from '../history/dates';
import { GameResolver } from '../play/game.resolver';
import { SquadModel } from '../squads/squad.model';
import { ActionInput } from './action.input';
import { BoxEntryInput } from './box.input';
import { BoxModel, boxModel, MedalModel, medalModel } from './box.model';
import { PreviewSetUpArgs, SetUpInput } from './set-up.input';
import { SetUpPreviewModel } from './set-up.model';

@Resolver(() => SquadModel)
export class PlayResolver extends GameResolver(
  vSabotage,
  { action: ActionInput, setUp: SetUpInput, boxEntry: BoxEntryInput },
  { editBox: 'Games already set up keep their values until they play `adoptBox`.' },
) {
  @ResolveField(() => BoxModel)
  async vSabotageBox({ caller, id }: WithCaller<SquadView>): Promise<BoxModel> {
    return boxModel((await this.gameCommands.context(vSabotage, caller, id)).box);
  }

  @ResolveField(() => [MedalModel], { description: 'The V-Sabotage medal track, from the first row.' })
  async medals(@Parent() { caller, id }: WithCaller<SquadView>, @AsOf() asOf?: Date | null): Promise<MedalModel[]> {
    return medalTrack(await this.gameCommands.context(vSabotage, caller, id, asOf)).map(medalModel);
  }

  @Query(() => SetUpPreviewModel, { description: 'Judges a draft set-up, however incomplete. Writes nothing.' })
  async previewVSabotageSetup(
    @Authenticated() caller: Caller,
    @Args() { squadId, setup }: PreviewSetUpArgs,
  ): Promise<SetUpPreviewModel> {
    const preview = previewSetUp(setup, (await this.gameCommands.context(vSabotage, caller, squadId)).box);
    return 'notices' in preview ? preview : fail(preview);
  }
}
