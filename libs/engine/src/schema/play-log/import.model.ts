import { playResults, type GameId, type PlayResult } from '@debrief/game';
import { limits, sources } from '@debrief/play-logs';
import { ArgsType, Field, ID, InputType, Int, ObjectType } from '@nestjs/graphql';
import { enumOf, Nullable, Text, type Translatable } from '../../graphql/fields';
import { Count, IsId, IsShortList, NestedList, SquadCommandArgs } from '../../graphql/validation';
import { FILE_LIMITS } from '../../limits/limits';
import { GameIdEnum } from '../challenges/challenge.model';

const PlayResultEnum = enumOf('PlayResult', playResults);
const PlaySourceEnum = enumOf('PlaySource', sources);
export const DATE = 'YYYY-MM-DD, on the players’ own calendar.';

@InputType('LoggedPlayInput', { description: 'A play, as the preview of a play log gives it.' })
export class LoggedPlayInput {
  @Field(() => [ID], {
    description: 'Its ids in logs. A squad that has a play with any of them is not given it again.',
  })
  @IsShortList(limits.keys)
  @IsId()
  keys!: string[];
  @Field(() => PlaySourceEnum) source!: string;
  @Field(() => GameIdEnum) game!: GameId;
  @Field(() => ID) @IsId() mission!: string;
  @Field(() => PlayResultEnum) result!: PlayResult;
  @Nullable(() => String, DATE) date?: string | null;
  @Nullable(() => [ID]) @IsShortList(limits.names) options?: string[] | null;
  @Nullable(() => [ID]) @IsShortList(limits.names) characters?: string[] | null;
  @Count(1, limits.names) players?: number | null;
  @Nullable(() => [String]) @IsShortList(limits.names) names?: string[] | null;
  @Count(1, limits.minutes) minutes?: number | null;
  @Nullable(() => String) comment?: string | null;
}

@ArgsType()
export class ImportPlaysArgs extends SquadCommandArgs {
  @NestedList(() => LoggedPlayInput, FILE_LIMITS.playsInACall) plays!: LoggedPlayInput[];
}

@ObjectType('PlaysImported')
export class PlaysImportedModel {
  @Field(() => Int, { description: 'The others were there already.' }) added!: number;
}

@ObjectType('ImportedPlay', { description: 'What a play log said.' })
export class ImportedPlayModel {
  @Field(() => PlaySourceEnum) source!: string;
  @Nullable(() => String, DATE) date!: string | null;
  @Text() missionName!: Translatable;
  @Field(() => PlayResultEnum) result!: PlayResult;
  @Nullable(() => Int) players!: number | null;
  @Field(() => [String]) names!: readonly string[];
  @Nullable(() => Int) minutes!: number | null;
  @Nullable(() => String) comment!: string | null;
}
