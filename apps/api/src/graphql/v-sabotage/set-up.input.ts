import type { Commando, Draft, Mode, Modifier, Options } from '@debrief/v-sabotage';
import { ArgsType, Field, ID, InputType } from '@nestjs/graphql';
import { IsId, IsName, IsShortList, Nested, SquadCommandArgs } from '../validation';
import { CommandoEnum, ExpansionEnum, ModeEnum, ModifierEnum } from './enums';

@InputType('VSabotageSetupInput', {
  description: 'A lone terrain, one operation, or with mode CAMPAIGN several, in order.',
})
class SetUpInput implements Draft {
  @Field(() => ID, { nullable: true }) @IsId() terrain?: string | null;
  @Field(() => [ID], { nullable: true }) @IsShortList() @IsId() operations?: string[] | null;
  @Field(() => [ModeEnum], { nullable: true }) @IsShortList() modes?: Mode[] | null;
  @Field(() => [CommandoEnum], { nullable: true }) @IsShortList() commandos?: Commando[] | null;

  @Field(() => ExpansionEnum, {
    nullable: true,
    description: 'By default that of the operations, else the only one owned.',
  })
  expansion?: Options['expansion'] | null;

  @Field(() => Boolean, { nullable: true }) veteran?: boolean | null;
  @Field(() => [ModifierEnum], { nullable: true }) @IsShortList() modifiers?: Modifier[] | null;
}

@ArgsType()
export class StartArgs extends SquadCommandArgs {
  @Nested(() => SetUpInput) setup!: SetUpInput;
  @Field(() => String, { nullable: true }) @IsName() name?: string | null;
}

@ArgsType()
export class PreviewSetUpArgs {
  @Field(() => ID) squadId!: string;
  @Nested(() => SetUpInput) setup!: SetUpInput;
}
