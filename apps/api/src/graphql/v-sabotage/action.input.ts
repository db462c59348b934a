import type { Action, Commando } from '@debrief/v-sabotage';
import { ArgsType, Field, ID, InputType, Int } from '@nestjs/graphql';
import { CampaignCommandArgs, IsId, IsShortList, Nested } from '../validation';
import { CommandoEnum, TerrainResultEnum } from './enums';

@InputType()
class DebriefTerrainInput {
  @Field(() => Int, { nullable: true, description: 'May be left out when only one is in play.' }) terrain?:
    number | null;
  @Field(() => TerrainResultEnum) result!: 'won' | 'lost';

  @Field(() => [CommandoEnum], { nullable: true, description: 'Who began it; by default the whole team.' })
  @IsShortList()
  commandos?: Commando[] | null;

  @Field(() => [CommandoEnum], { nullable: true, description: 'Who joined midway.' })
  @IsShortList()
  replacements?: Commando[] | null;

  @Field(() => [CommandoEnum], {
    nullable: true,
    description: 'Leave it out if players have not said; `[]` is nobody.',
  })
  @IsShortList()
  eliminated?: Commando[] | null;

  @Field(() => [ID], { nullable: true, description: 'Challenge ids.' }) @IsShortList() @IsId() claims?: string[] | null;
}

@InputType()
class ClaimInput {
  @Field(() => Int) terrain!: number;
  @Field(() => [ID]) @IsShortList() @IsId() challenges!: string[];
}

@InputType()
class WithdrawClaimInput {
  @Field(() => Int) terrain!: number;
  @Field(() => ID) @IsId() challenge!: string;
}

@InputType('VSabotageAction', { isOneOf: true })
class ActionInput implements Action {
  @Nested(() => DebriefTerrainInput, { nullable: true }) debriefTerrain?: DebriefTerrainInput;
  @Nested(() => ClaimInput, { nullable: true }) claim?: ClaimInput;
  @Nested(() => WithdrawClaimInput, { nullable: true }) withdrawClaim?: WithdrawClaimInput;
}

@ArgsType()
export class PlayArgs extends CampaignCommandArgs {
  @Nested(() => ActionInput) action!: ActionInput;
}

@ArgsType()
export class PreviewArgs {
  @Field(() => ID) campaignId!: string;
  @Nested(() => ActionInput) action!: ActionInput;
}
