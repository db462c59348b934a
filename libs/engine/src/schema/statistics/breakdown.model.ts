import { groupings, measures, units, type Grouping, type Measure, type Unit } from '@debrief/campaigns';
import type { GameId } from '@debrief/game';
import { ArgsType, Field, Float, ID, Int, IntersectionType, ObjectType } from '@nestjs/graphql';
import { PageArgs } from '../../graphql/connection';
import { enumOf, Nullable, Text, type Translatable } from '../../graphql/fields';
import { IsName, OptionalNested } from '../../graphql/validation';
import { GameIdEnum } from '../challenges/challenge.model';
import { MomentFilterInput } from '../history/filter.input';

const MeasureEnum = enumOf<Measure>('Measure', measures, 'WIN_RATE and MINUTES are averages. The others are totals.');
const GroupingEnum = enumOf<Grouping>('Grouping', groupings, 'SQUAD gives one row, for all games together.');
const UnitEnum = enumOf<Unit>('MeasureUnit', units, 'A SHARE goes from 0 to 1.');

@ArgsType()
export class BreakdownArgs {
  @Field(() => GameIdEnum) game!: GameId;
  @Field(() => MeasureEnum) measure!: Measure;
  @Field(() => GroupingEnum) by!: Grouping;

  @OptionalNested(() => MomentFilterInput, '`since` and `until` go by the date played.')
  filter?: MomentFilterInput | null;

  @Nullable(() => String, 'Only the games that name this person, and what befell their characters.')
  @IsName()
  person?: string | null;
}

@ArgsType()
export class BreakdownMomentsArgs extends IntersectionType(BreakdownArgs, PageArgs, ArgsType) {
  @Field(() => ID, { description: 'Of a row.' }) key!: string;
}

@ObjectType('BreakdownRow', { description: 'There is none for a group of which no game tracked the measure.' })
export class BreakdownRowModel {
  @Field(() => ID) key!: string;
  @Text() label!: Translatable;
  @Field(() => Float) value!: number;
  @Field(() => Int, { description: 'How many terrains or missions are behind the value.' }) games!: number;
  @Field(() => Int, { description: 'Those left out, since they did not track the measure.' }) unknownGames!: number;
}

@ObjectType('NamedGrouping')
class NamedGroupingModel {
  @Field(() => GroupingEnum) id!: Grouping;
  @Text() name!: Translatable;
}

@ObjectType('NamedMeasure')
export class NamedMeasureModel {
  @Field(() => MeasureEnum) id!: Measure;
  @Text() name!: Translatable;
  @Field(() => UnitEnum) unit!: Unit;
  @Field(() => [NamedGroupingModel], { description: 'Those that make sense for it.' }) groupings!: NamedGroupingModel[];
}
