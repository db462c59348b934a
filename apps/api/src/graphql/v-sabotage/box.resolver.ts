import { EditBox, GetContext, type Caller, type SquadView } from '@debrief/squads';
import { medalTrack, vSabotage } from '@debrief/v-sabotage';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Args, Mutation, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Authenticated, type Seen } from '../authentication';
import { SquadLookup } from '../squads/squad-lookup';
import { SquadModel } from '../squads/squad.model';
import { EditBoxArgs } from './box.input';
import { BoxModel, boxModel, MedalModel, medalModel } from './box.model';

@Resolver(() => SquadModel)
export class BoxResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly squads: SquadLookup,
  ) {}

  @ResolveField(() => BoxModel)
  async vSabotageBox(@Parent() { caller, id }: Seen<SquadView>): Promise<BoxModel> {
    return boxModel((await this.queries.execute(new GetContext(caller, id, vSabotage))).box);
  }

  @ResolveField(() => [MedalModel], { description: 'The V-Sabotage medal track, from the first row.' })
  async medals(@Parent() { caller, id }: Seen<SquadView>): Promise<MedalModel[]> {
    return medalTrack(await this.queries.execute(new GetContext(caller, id, vSabotage))).map(medalModel);
  }

  @Mutation(() => SquadModel, { description: 'Games already set up keep the values that they began with.' })
  async editVSabotageBox(
    @Authenticated() caller: Caller,
    @Args() { entry, ...request }: EditBoxArgs,
  ): Promise<SquadModel> {
    await this.commands.execute(new EditBox({ ...request, caller }, vSabotage, entry));
    return this.squads.squad(caller);
  }
}
