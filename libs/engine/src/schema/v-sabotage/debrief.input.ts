import type { Commando } from '@debrief/v-sabotage';
import { Field, ID, InputType, Int } from '@nestjs/graphql';
import { IsId, IsShortList } from '../../graphql/validation';
import { CommandoEnum, TerrainResultEnum } from './enums';

@InputType()
export class DebriefTerrainInput {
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
export class ClaimInput {
  @Field(() => Int) terrain!: number;
  @Field(() => [ID]) @IsShortList() @IsId() challenges!: string[];

  @Field(() => [CommandoEnum], {
    nullable: true,
    description: 'Who fell on a won terrain whose debrief did not say. Refused once a later terrain is played.',
  })
  @IsShortList()
  eliminated?: Commando[] | null;
}

@InputType()
export class WithdrawClaimInput {
  @Field(() => Int) terrain!: number;
  @Field(() => ID) @IsId() challenge!: string;
}
