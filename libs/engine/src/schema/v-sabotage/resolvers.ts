import { fail } from '@debrief/journal';
import type { Caller, SquadView } from '@debrief/squads';
import { medalTrack, previewSetUp, vSabotage, type View } from '@debrief/v-sabotage';
import { Args, Info, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import type { GraphQLResolveInfo } from 'graphql';
import { Authenticated, type WithCaller } from '../../graphql/authentication';
import { enumName } from '../../graphql/fields';
import { optionValuesResolver } from '../campaigns/option-values';
import { OptionModel, optionModels } from '../campaigns/option.model';
import { AsOf } from '../history/dates';
import { GameResolver } from '../play/game.resolver';
import { SquadModel } from '../squads/squad.model';
import { ActionInput } from './action.input';
import { BoxEntryInput } from './box.input';
import { BoxModel, boxModel, MedalModel, medalModel } from './box.model';
import { PreviewSetUpArgs, SetUpInput } from './set-up.input';
import { SetUpPreviewModel } from './set-up.model';
import { AssumptionModel, VSabotageStateModel } from './state.model';

@Resolver(() => SquadModel)
class VSabotageResolver extends GameResolver(
  vSabotage,
  { action: ActionInput, setUp: SetUpInput, boxEntry: BoxEntryInput },
  { editBox: 'Games already set up keep their values until they play `adoptBox`.' },
) {
  @ResolveField(() => BoxModel)
  async vSabotageBox({ caller, id }: WithCaller<SquadView>): Promise<BoxModel> {
    return boxModel((await this.squads.context(vSabotage, caller, id)).box);
  }

  @ResolveField(() => [MedalModel], { description: 'The V-Sabotage medal track, from the first row.' })
  async medals(@Parent() { caller, id }: WithCaller<SquadView>, @AsOf() asOf?: Date | null): Promise<MedalModel[]> {
    return medalTrack(await this.squads.context(vSabotage, caller, id, asOf)).map(medalModel);
  }

  @Query(() => SetUpPreviewModel, { description: 'Judges a draft set-up, however incomplete. Writes nothing.' })
  async previewVSabotageSetup(
    @Authenticated() caller: Caller,
    @Args() { squadId, setup }: PreviewSetUpArgs,
  ): Promise<SetUpPreviewModel> {
    const preview = previewSetUp(setup, (await this.squads.context(vSabotage, caller, squadId)).box);
    return 'notices' in preview ? preview : fail(preview);
  }
}

@Resolver(() => VSabotageStateModel)
class VSabotageStateResolver {
  @ResolveField(() => [OptionModel], { description: 'What can be done now. Actions are values of `VSabotageAction`.' })
  options(@Parent() view: View, @Info() { schema }: GraphQLResolveInfo): OptionModel[] {
    return optionModels(view.options, schema, 'VSabotageAction', vSabotage.history.subjects);
  }

  @ResolveField(() => [AssumptionModel], { description: 'The most pressing first.' })
  assumptions(view: View): AssumptionModel[] {
    return view.assumptions.map((each) => (each.kind === 'kit' ? { ...each, key: enumName(each.key) } : each));
  }
}

export const vSabotageResolvers = [
  VSabotageResolver,
  VSabotageStateResolver,
  optionValuesResolver(VSabotageStateModel),
];
