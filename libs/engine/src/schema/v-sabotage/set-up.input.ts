import type { Commando, Draft, DrawSource, Mode, Modifier, Options } from '@debrief/v-sabotage';
import { ArgsType, Field, ID, InputType } from '@nestjs/graphql';
import { Nullable } from '../../graphql/fields';
import { Count, Flag, IsId, IsNote, IsShortList, Nested, OptionalNested } from '../../graphql/validation';
import { CommandoEnum, DrawSourceEnum, ExpansionEnum, ModeEnum, ModifierEnum } from './enums';

@InputType('VSabotageSetupOverride')
class SetUpOverrideInput {
  @Nullable(() => String) @IsNote() note?: string | null;
}

@InputType('VSabotageSetupInput', {
  description: 'A lone terrain, one operation, or with mode CAMPAIGN several, in order.',
})
export class SetUpInput implements Draft {
  @Nullable(() => ID) @IsId() terrain?: string | null;
  @Nullable(() => [ID]) @IsShortList() @IsId() operations?: string[] | null;
  @Nullable(() => [ModeEnum]) @IsShortList() modes?: Mode[] | null;
  @Nullable(() => [CommandoEnum]) @IsShortList() commandos?: Commando[] | null;

  @Nullable(() => ExpansionEnum, 'By default that of the operations, else the only one owned.')
  expansion?: Options['expansion'] | null;

  @Flag() veteran?: boolean | null;
  @Nullable(() => [ModifierEnum]) @IsShortList() modifiers?: Modifier[] | null;

  @Nullable(() => [DrawSourceEnum], 'What Debrief draws. All else is drawn at the table.')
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
