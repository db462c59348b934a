import { playResults, type GameId, type PlayResult } from '@debrief/game';
import { limits, sources } from '@debrief/play-logs';
import { ArgsType, Field, ID, InputType, Int, ObjectType } from '@nestjs/graphql';
import { Type } from 'class-transformer';
import { ValidateNested } from 'class-validator';
import { enumOf, Text, type Translatable } from '../../graphql/fields';
import { Count, IsId, IsShortList, SquadCommandArgs } from '../../graphql/validation';
import { FILE_LIMITS } from '../../limits/file-limits';
import { GameIdEnum } from '../challenges/challenge.model';

const PlayResultEnum = enumOf('PlayResult', playResults);
const PlaySourceEnum = enumOf('PlaySource', sources);
const date = { nullable: true, description: 'YYYY-MM-DD, on the players’ own calendar.' } as const;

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
  @Field(() => String, date) date?: string | null;
  @Field(() => [ID], { nullable: true }) @IsShortList(limits.names) options?: string[] | null;
  @Field(() => [ID], { nullable: true }) @IsShortList(limits.names) characters?: string[] | null;
  @Count(1, limits.names) players?: number | null;
  @Field(() => [String], { nullable: true }) @IsShortList(limits.names) names?: string[] | null;
  @Count(1, limits.minutes) minutes?: number | null;
  @Field(() => String, { nullable: true }) comment?: string | null;
}

@ArgsType()
export class ImportPlaysArgs extends SquadCommandArgs {
  @Field(() => [LoggedPlayInput])
  @IsShortList(FILE_LIMITS.playsInACall)
  @ValidateNested()
  @Type(() => LoggedPlayInput)
  plays!: LoggedPlayInput[];
}

@ObjectType('PlaysImported')
export class PlaysImportedModel {
  @Field(() => Int, { description: 'The others were there already.' }) added!: number;
}

@ObjectType('ImportedPlay', { description: 'What a play log said.' })
export class ImportedPlayModel {
  @Field(() => PlaySourceEnum) source!: string;
  @Field(() => String, date) date!: string | null;
  @Text() missionName!: Translatable;
  @Field(() => PlayResultEnum) result!: PlayResult;
  @Field(() => Int, { nullable: true }) players!: number | null;
  @Field(() => [String]) names!: readonly string[];
  @Field(() => Int, { nullable: true }) minutes!: number | null;
  @Field(() => String, { nullable: true }) comment!: string | null;
}
