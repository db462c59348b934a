import type { Source } from '@debrief/game';
import type { Commando, CountId, Item, XpCard } from '@debrief/v-sabotage';
import { Field, ID, Int, ObjectType } from '@nestjs/graphql';
import { Nullable, Text, type Translatable } from '../../graphql/fields';
import { LoadedFrom, SourcedIntModel, SourceEnum } from '../sourced.model';
import { CountIdEnum, XpColourEnum } from './enums';
import { CommandoModel, ItemModel } from './named.model';

@ObjectType('VSabotageBoxCard')
export class BoxCardModel {
  @Field(() => ID) id!: string;
  @Nullable(() => String, 'Null until the squad names it.') name!: string | null;
  @Text('Its name, or what stands for it.') label!: Translatable;
  @Field(() => XpColourEnum) colour!: XpCard['colour'];
  @Field() loneWolf!: boolean;
  @Nullable(() => String) note!: string | null;
  @Field(() => SourceEnum) source!: Source;
  @LoadedFrom() loadedFrom?: string;
}

@ObjectType('VSabotageKit', { description: 'A commando’s starting equipment.' })
export class KitModel {
  @Field(() => CommandoModel) commando!: Commando;
  @Field(() => [ItemModel]) items!: readonly Item[];
  @Field(() => SourceEnum) source!: Source;
  @LoadedFrom() loadedFrom?: string;
}

@ObjectType('VSabotageCount')
class CountModel extends SourcedIntModel {
  @Field(() => CountIdEnum) id!: CountId;
  @Text() name!: Translatable;
}

@ObjectType('VSabotageCountGroup')
export class CountGroupModel {
  @Field(() => ID) id!: string;
  @Text() name!: Translatable;
  @Field(() => [CountModel]) counts!: readonly CountModel[];
}

@ObjectType('VSabotageLayout')
export class LayoutModel {
  @Field(() => ID, { description: 'A lone terrain’s id, or `operation/place` such as `silence/2`.' }) key!: string;
  @Nullable(() => Int) objectives?: number;
  @Nullable(() => Int) entrances?: number;
  @Nullable(() => Int) commandos?: number;
}

@ObjectType('VSabotageTerrainCounts', { description: 'As printed on the terrain’s card.' })
export class TerrainCountsModel {
  @Field(() => SourcedIntModel) objectives!: SourcedIntModel;
  @Field(() => SourcedIntModel) entrances!: SourcedIntModel;
  @Field(() => SourcedIntModel) commandos!: SourcedIntModel;
}

@ObjectType('VSabotageTerrainCard')
export class TerrainCardModel {
  @Field(() => ID) layoutKey!: string;
  @Text() name!: Translatable;
  @Field(() => TerrainCountsModel) counts!: TerrainCountsModel;
}
