import type { MomentFilter } from '@debrief/campaigns';
import { dimensions, momentKinds, type Dimension, type GameId, type MomentKind } from '@debrief/game';
import { ArgsType, Field, ID, InputType, Int } from '@nestjs/graphql';
import { PageArgs } from '../../graphql/connection';
import { enumOf, Nullable } from '../../graphql/fields';
import { Count, Flag, IsId, IsShortList, OptionalNested } from '../../graphql/validation';
import { GameIdEnum } from '../challenges/challenge.model';
import { Instant } from './dates';

export const MomentKindEnum = enumOf<MomentKind>(
  'MomentKind',
  momentKinds,
  'What events are sorted into, in either game.',
);
export const DimensionEnum = enumOf<Dimension>(
  'Dimension',
  dimensions,
  'In V-Sabotage a MISSION is a terrain, and a CHARACTER a commando.',
);

const MOST_CHOICES = 30;

@InputType('ResultFilter', { description: 'Names a `WinRate`.' })
class ResultFilterInput {
  @Field(() => DimensionEnum) dimension!: Dimension;
  @Field(() => ID) @IsId() id!: string;
}

@InputType('MomentFilter', {
  description: 'A moment must meet every field that is set, and a list by any of its items.',
})
export class MomentFilterInput implements MomentFilter {
  @Nullable(() => [MomentKindEnum]) @IsShortList(MOST_CHOICES) kinds?: MomentKind[] | null;

  @Nullable(() => [String], 'Stored event names, such as `Wounded`. They add to `kinds`.')
  @IsShortList(MOST_CHOICES)
  events?: string[] | null;

  @Nullable(() => [ID], 'Commandos or characters, such as `SNIPER`. With a kind, in the same event.')
  @IsShortList(MOST_CHOICES)
  @IsId()
  subjects?: string[] | null;

  @Nullable(() => [ID], 'The members who logged it.') @IsShortList() players?: string[] | null;
  @Count(1, 1e6, 'A terrain or mission, by its number in its campaign.') span?: number | null;

  @Nullable(() => ID, 'A terrain or mission in any campaign, by the id of its `WinRate`.')
  @IsId()
  place?: string | null;

  @OptionalNested(() => ResultFilterInput, 'The wins and losses behind a win rate.') result?: ResultFilterInput | null;
  @Count(1, 1e6) turn?: number | null;
  @Instant('At or after.') since?: Date | null;
  @Instant('Before.') until?: Date | null;
}

@ArgsType()
class SearchArgs extends PageArgs {
  @OptionalNested(() => MomentFilterInput) filter?: MomentFilterInput | null;
  @Flag() newestFirst?: boolean | null;
}

@ArgsType()
export class LineArgs extends SearchArgs {
  @Nullable(() => Int, 'Reads the line that ends at this moment, on any branch.') through?: number | null;
  @Count(1, 1e9, 'The depth to start at, where there is no `after`.') from?: number | null;
}

@ArgsType()
export class SquadSearchArgs extends SearchArgs {
  @Nullable(() => GameIdEnum) game?: GameId | null;
}
