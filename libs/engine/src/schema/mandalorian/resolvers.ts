import { assumedEntries, mandalorian, previewSetUp, type Choices, type View } from '@debrief/mandalorian';
import type { Caller, SquadView } from '@debrief/squads';
import { Args, ID, Info, Int, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { GraphQLScalarType, type GraphQLResolveInfo } from 'graphql';
import { Authenticated, type WithCaller } from '../../graphql/authentication';
import { optionValuesResolver } from '../campaigns/option-values';
import { OptionModel, optionModels } from '../campaigns/option.model';
import { inputValue } from '../../graphql/input-value';
import { GameResolver } from '../play/game.resolver';
import { SquadModel } from '../squads/squad.model';
import { ActionInput } from './action.input';
import { BoxEntryInput } from './box.input';
import { BoxModel, boxModel } from './box.model';
import { EnvelopeResolver } from './envelope.resolver';
import { MissionSetUpInput, PreviewMissionArgs } from './set-up.input';
import { MissionPreviewModel } from './set-up.model';
import { MandalorianStateModel, MissionReportModel } from './state.model';

const BoxEntryScalar = new GraphQLScalarType({
  name: 'MandalorianBoxEntryValue',
  description: 'A value of `MandalorianBoxEntry`, as JSON.',
});

function isMandalorian(view: object): view is View {
  return 'game' in view && view.game === mandalorian.id;
}

@Resolver(() => SquadModel)
class MandalorianResolver extends GameResolver(
  mandalorian,
  { action: ActionInput, setUp: MissionSetUpInput, boxEntry: BoxEntryInput },
  {
    start: 'Starts a campaign with its first mission.',
    editBox:
      'A campaign takes the values at its next set-up, live log, reveal or `adoptBox`. See `Campaign.boxUpdate`.',
  },
) {
  @ResolveField(() => BoxModel)
  async mandalorianBox({ caller, id }: WithCaller<SquadView>): Promise<BoxModel> {
    return boxModel((await this.squads.context(mandalorian, caller, id)).box);
  }

  @Query(() => MissionPreviewModel, { description: 'Fills in and judges a draft set-up. Writes nothing.' })
  async previewMandalorianSetup(
    @Authenticated() caller: Caller,
    @Args() { squadId, campaignId, setup }: PreviewMissionArgs,
  ): Promise<MissionPreviewModel> {
    const { box } = await this.squads.context(mandalorian, caller, squadId);
    return previewSetUp(setup, campaignId == null ? undefined : await this.lastSetUp(caller, campaignId), box);
  }

  @ResolveField(() => [BoxEntryScalar], {
    description:
      'The guesses in the box that a live log of the campaign’s latest mission relies on, as entries that would confirm them.',
  })
  async mandalorianAssumptions(
    @Parent() { caller, id }: WithCaller<SquadView>,
    @Args('campaignId', { type: () => ID }) campaignId: string,
    @Info() { schema }: GraphQLResolveInfo,
  ): Promise<unknown[]> {
    const { box } = await this.squads.context(mandalorian, caller, id);
    const setUp = await this.lastSetUp(caller, campaignId);
    return (setUp ? assumedEntries(box, setUp) : []).map((entry) => inputValue(entry, schema, 'MandalorianBoxEntry'));
  }

  private async lastSetUp(caller: Caller, campaignId: string): Promise<Choices | undefined> {
    const view = (await this.campaigns.view(await this.campaigns.campaign(caller, campaignId))).view();
    return isMandalorian(view) ? view.missions.at(-1)?.setup : undefined;
  }
}

@Resolver(() => MandalorianStateModel)
class MandalorianStateResolver {
  @ResolveField(() => [OptionModel], {
    description: 'What the caller can do now. Actions are values of `MandalorianAction`.',
  })
  options(@Parent() view: View, @Info() { schema }: GraphQLResolveInfo): OptionModel[] {
    const enemies = view.enemies.map(({ number, name }) => ({ id: `enemy-${number}`, name }));
    return optionModels(view.options, schema, 'MandalorianAction', [...mandalorian.history.subjects, ...enemies]);
  }

  @ResolveField(() => MissionReportModel, { nullable: true, description: 'Null if there is no such mission.' })
  report(
    @Parent() view: View,
    @Args('mission', { type: () => Int }) mission: number,
    @Info() { schema }: GraphQLResolveInfo,
  ): MissionReportModel | undefined {
    const report = view.report(mission);
    return report && { ...report, options: optionModels(report.options, schema, 'MandalorianAction', []) };
  }
}

export const mandalorianResolvers = [
  MandalorianResolver,
  MandalorianStateResolver,
  optionValuesResolver(MandalorianStateModel),
  EnvelopeResolver,
];
