import { Field, ID, InputType, Int } from '@nestjs/graphql';
import { IsId, IsShortList } from '../../graphql/validation';

@InputType()
export class MissionClaimInput {
  @Field(() => Int) mission!: number;
  @Field(() => [ID]) @IsShortList() @IsId() challenges!: string[];
}

@InputType()
export class WithdrawMissionClaimInput {
  @Field(() => Int) mission!: number;
  @Field(() => ID) @IsId() challenge!: string;
}
