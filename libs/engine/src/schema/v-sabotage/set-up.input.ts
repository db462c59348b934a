import type { Commando, Draft, DrawSource, Mode, Modifier, Options } from '@debrief/v-sabotage';
import { ArgsType, Field, ID, InputType } from '@nestjs/graphql';
import { Count, Flag, IsId, IsNote, IsShortList, Nested, OptionalNested } from '../../graphql/validation';
import { CommandoEnum, DrawSourceEnum, ExpansionEnum, ModeEnum, ModifierEnum } from './enums';

@InputType('VSabotageSetupOverride')
class SetUpOverrideInput {
  @Field(() => String, { nullable: true }) @IsNote() note?: string | null;
}

@InputType('VSabotageSetupInput', {
  description: 'A lone terrain, one operation, or with mode CAMPAIGN several, in order.',
})
export class SetUpInput implements Draft {
  @Field(() => ID, { nullable: true }) @IsId() terrain?: string | null;
  @Field(() => [ID], { nullable: true }) @IsShortList() @IsId() operations?: string[] | null;
  @Field(() => [ModeEnum], { nullable: true }) @IsShortList() modes?: Mode[] | null;
  @Field(() => [CommandoEnum], { nullable: true }) @IsShortList() commandos?: Commando[] | null;

  @Field(() => ExpansionEnum, {
    nullable: true,
    description: 'By default that of the operations, else the only one owned.',
  })
  expansion?: Options['expansion'] | null;

  @Flag() veteran?: boolean | null;
  @Field(() => [ModifierEnum], { nullable: true }) @IsShortList() modifiers?: Modifier[] | null;

  @Field(() => [DrawSourceEnum], { nullable: true, description: 'What Debrief draws. All else is drawn at the table.' })
  @IsShortList()
  digital?: DrawSource[] | null;

  @Count(0, 999, 'How many enemy tokens are swapped for SS tokens.') ssTokens?: number | null;

  @OptionalNested(() => SetUpOverrideInput, 'Passes the refusals that are overridable.')
  override?: SetUpOverrideInput | null;
}

@ArgsType()
export class PreviewSetUpArgs {
  @Field(() => ID) squadId!: string;
  @Nested(() => SetUpInput) setup!: SetUpInput;
}
