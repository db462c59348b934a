import { commandoName, type Commando, type TerrainView, type View } from '@debrief/v-sabotage';
import { Field, ID, Int, ObjectType, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { CampaignStateModel } from '../campaigns/campaign.model';
import { Text, Texts, translated, type Words } from '../fields';
import { XpCardModel } from './box.model';
import { CommandoEnum, ExpansionEnum, ModeEnum, ModifierEnum, TerrainStatusEnum } from './enums';

/** Its value is the commando's id. */
@ObjectType('Commando')
export class CommandoModel {}

@Resolver(() => CommandoModel)
export class CommandoResolver {
  @ResolveField(() => CommandoEnum)
  id(@Parent() commando: Commando): Commando {
    return commando;
  }

  @ResolveField(() => String, { middleware: [translated] })
  name(@Parent() commando: Commando): Words {
    return commandoName(commando);
  }
}

@ObjectType('VSabotageSetup', { description: 'The choices as made.' })
class SetUpModel {
  @Field(() => ID, { nullable: true }) terrain!: string | null;
  @Field(() => [ID]) operations!: readonly string[];
  @Field(() => [ModeEnum]) modes!: View['setup']['modes'];
  @Field(() => [CommandoModel]) commandos!: readonly Commando[];
  @Field(() => ExpansionEnum) expansion!: View['setup']['expansion'];
  @Field() veteran!: boolean;
  @Field(() => [ModifierEnum]) modifiers!: View['setup']['modifiers'];
  @Texts('Modes, expansion, level and modifiers, in words.') labels!: readonly Words[];
}

@ObjectType('VSabotageTerrain')
class TerrainModel {
  @Field(() => Int) number!: number;
  @Text() name!: Words;
  @Field(() => String, { nullable: true }) operation!: string | null;
  @Field(() => Int, { description: 'Terrains of the same stage are parallel.' }) stage!: number;
  @Field() parallel!: boolean;
  @Field(() => TerrainStatusEnum) status!: TerrainView['status'];
  @Field(() => [CommandoModel], { description: 'Who began it.' }) commandos!: readonly Commando[];
  @Field(() => [CommandoModel]) replacements!: readonly Commando[];

  @Field(() => [CommandoModel], { nullable: true, description: 'Null when players have not said.' })
  eliminated!: readonly Commando[] | null;
}

@ObjectType('VSabotageState', { implements: () => [CampaignStateModel] })
export class StateModel extends CampaignStateModel {
  @Field(() => SetUpModel) setup!: SetUpModel;
  @Field(() => [TerrainModel]) terrains!: readonly TerrainModel[];
  @Field(() => [CommandoModel]) team!: readonly Commando[];
  @Field(() => [CommandoModel]) fallen!: readonly Commando[];
  @Field(() => [CommandoModel], { description: 'Who else may join, as a replacement.' }) reserves!: readonly Commando[];
  @Field(() => [XpCardModel], { description: 'The medal cards in this game’s decks.' }) medalCards!: View['medalCards'];
  @Texts('What to do on the table now: the first set-up, or the steps after a won terrain.')
  checklist!: readonly Words[];
}
