import { turnStatistics, type Dimension } from '@debrief/game';
import { Field, Float, ID, Int, ObjectType } from '@nestjs/graphql';
import { DateTime } from '../../graphql/date-time';
import { Nullable, Text, type Translatable } from '../../graphql/fields';
import { ChallengeModel } from '../challenges/challenge.model';
import { DimensionEnum } from '../history/filter.input';

@ObjectType('Statistics', { description: 'Of the lines that count: no fork, and nothing that was undone.' })
export class StatisticsModel {}

@ObjectType('PointsEarned')
export class PointsEarnedModel {
  @Field(() => DateTime, { description: 'On the date played, where players gave one.' }) at!: string;
  @Field(() => ChallengeModel) challenge!: ChallengeModel;
  @Nullable(() => ID) box!: string | null;
  @Field(() => Int) points!: number;
  @Field(() => Int, { description: 'The squad’s points once it had these.' }) total!: number;
  @Field(() => ID) campaignId!: string;
  @Nullable(() => Int, 'The last moment of its evidence.') moment!: number | null;
}

@ObjectType('WinRate')
export class WinRateModel {
  @Field(() => DimensionEnum) dimension!: Dimension;
  @Field(() => ID) id!: string;
  @Text() name!: Translatable;
  @Field(() => Int, { description: 'Won or lost. What was abandoned is not counted.' }) played!: number;
  @Field(() => Int) won!: number;
  @Field(() => Float, { description: 'From 0 to 1.' }) rate!: number;
}

@ObjectType('TurnTotals', { description: 'Summed over all live logs.' })
export class TurnTotalsModel {
  @Field(() => Int) turn!: number;
  @Field(() => Int, { description: 'How many terrains or missions reached this turn.' }) games!: number;
}
for (const { name, description } of turnStatistics) Field(() => Int, { description })(TurnTotalsModel.prototype, name);
