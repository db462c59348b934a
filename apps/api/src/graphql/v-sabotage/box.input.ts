import type { BoxEntry, BoxId, Options, Stage, XpCard } from '@debrief/v-sabotage';
import { ArgsType, Field, ID, InputType, Int } from '@nestjs/graphql';
import { Type } from 'class-transformer';
import { ValidateNested } from 'class-validator';
import { IsBetween, IsId, IsListOfLists, IsName, IsShortList, Nested, SquadCommandArgs } from '../validation';
import { BoxIdEnum, ExpansionEnum, XpColourEnum } from './enums';

const ADD_OR_CHANGE = 'With `id`, changes the values given. Without, adds one, and needs `name` and `box`.';

@InputType('VSabotageTerrainInput', { description: ADD_OR_CHANGE })
class TerrainInput {
  @Field(() => ID, { nullable: true }) @IsId() id?: string | null;
  @Field(() => String, { nullable: true }) @IsName() name?: string | null;
  @Field(() => BoxIdEnum, { nullable: true }) box?: BoxId | null;
  @Field(() => Int, { nullable: true }) @IsBetween(1, 6) commandos?: number | null;
}

@InputType('VSabotageOperationInput', { description: ADD_OR_CHANGE })
class OperationInput extends TerrainInput {
  @Field(() => [[String]], {
    nullable: 'itemsAndList',
    description: 'One or two names a stage; null is an unnamed terrain.',
  })
  @IsShortList(20)
  @IsListOfLists()
  @IsName()
  stages?: Stage[] | null;
}

@InputType()
class XpCardInput {
  @Field() @IsName() name!: string;
  @Field(() => XpColourEnum) colour!: XpCard['colour'];
}

@InputType()
class MedalInput {
  @Field(() => Int) rank!: number;
  @Field(() => Int, { nullable: true }) @IsBetween(1, 103) boxes?: number | null;

  @Field(() => [XpCardInput], { nullable: true })
  @IsShortList(6)
  @ValidateNested()
  @Type(() => XpCardInput)
  cards?: XpCardInput[] | null;
}

@InputType('VSabotageBoxEntry', { isOneOf: true })
class BoxEntryInput implements BoxEntry {
  @Field(() => [ExpansionEnum], { nullable: true, description: 'All those owned.' })
  @IsShortList()
  expansions?: Options['expansion'][];

  @Nested(() => OperationInput, { nullable: true }) operation?: OperationInput;
  @Nested(() => TerrainInput, { nullable: true }) terrain?: TerrainInput;
  @Nested(() => MedalInput, { nullable: true }) medal?: MedalInput;
}

@ArgsType()
export class EditBoxArgs extends SquadCommandArgs {
  @Nested(() => BoxEntryInput) entry!: BoxEntryInput;
}
