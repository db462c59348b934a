import type { Commando, Item, Skippable, TerrainResult } from '@debrief/v-sabotage';
import { applyDecorators } from '@nestjs/common';
import { Field, ID, InputType, Int } from '@nestjs/graphql';
import { Nullable } from '../../graphql/fields';
import { Count, Flag, IsId, IsShortList } from '../../graphql/validation';
import { CommandoEnum, ItemEnum, SkippableEnum, TerrainResultEnum } from './enums';
import { WhereInput } from './play.input';

const COMPLETE = 'Whether players logged all that was asked for, to the end. Only a complete log proves a “never”.';
const SKIPPED = 'What a complete log of key moments leaves out all the same.';

function CommandoList(description: string): PropertyDecorator {
  return applyDecorators(
    Nullable(() => [CommandoEnum], description),
    IsShortList(),
  );
}

@InputType('VSabotageEndTerrain')
export class EndTerrainInput extends WhereInput {
  @Field(() => TerrainResultEnum) result!: TerrainResult;
}

@InputType('VSabotageCheckLog')
export class CheckLogInput {
  @Field(() => Int) terrain!: number;
  @Field({ description: COMPLETE }) complete!: boolean;
  @Nullable(() => [SkippableEnum], SKIPPED) @IsShortList() skipped?: Skippable[] | null;
}

@InputType('VSabotageCarriedSheet', { description: 'What is left out stays unknown.' })
export class CarriedSheetInput {
  @Field(() => CommandoEnum) commando!: Commando;
  @Nullable(() => [ID]) @IsShortList(12) @IsId() xpCards?: string[] | null;
  @Nullable(() => [ItemEnum]) @IsShortList(30) items?: Item[] | null;
  @Count(0, 6) wounds?: number | null;
  @Count(0, 20) bonusTokens?: number | null;
  @Flag() uniform?: boolean | null;
}

@InputType()
export class DebriefTerrainInput {
  @Nullable(() => Int, 'May be left out when only one is in play.') terrain?: number | null;
  @Field(() => TerrainResultEnum) result!: TerrainResult;

  @CommandoList('Who began it; by default the whole team.') commandos?: Commando[] | null;
  @CommandoList('Who joined midway.') replacements?: Commando[] | null;
  @CommandoList('Leave it out if players have not said; `[]` is nobody.') eliminated?: Commando[] | null;
  @Nullable(() => [ID], 'Challenge ids.') @IsShortList() @IsId() claims?: string[] | null;
  @Flag(COMPLETE) complete?: boolean | null;
  @Nullable(() => [SkippableEnum], SKIPPED) @IsShortList() skipped?: Skippable[] | null;
}

@InputType()
export class ClaimInput {
  @Field(() => Int) terrain!: number;
  @Field(() => [ID]) @IsShortList() @IsId() challenges!: string[];

  @CommandoList('Who fell on a won terrain whose debrief did not say. Refused once a later terrain is played.')
  eliminated?: Commando[] | null;
}

@InputType()
export class WithdrawClaimInput {
  @Field(() => Int) terrain!: number;
  @Field(() => ID) @IsId() challenge!: string;
}
