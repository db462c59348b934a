import { vSabotage, type View } from '@debrief/v-sabotage';
import { Info, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import type { GraphQLResolveInfo } from 'graphql';
import { OptionModel, optionModels } from '../campaigns/option.model';
import { enumName } from '../../graphql/fields';
import { AssumptionModel, StateModel } from './state.model';

@Resolver(() => StateModel)
export class OptionsResolver {
  @ResolveField(() => [OptionModel], { description: 'What can be done now. Actions are values of `VSabotageAction`.' })
  options(@Parent() view: View, @Info() { schema }: GraphQLResolveInfo): OptionModel[] {
    return optionModels(view.options, schema, 'VSabotageAction', vSabotage.history.subjects);
  }

  @ResolveField(() => [AssumptionModel], { description: 'The most pressing first.' })
  assumptions(view: View): AssumptionModel[] {
    return view.assumptions.map((each) => (each.kind === 'kit' ? { ...each, key: enumName(each.key) } : each));
  }
}
