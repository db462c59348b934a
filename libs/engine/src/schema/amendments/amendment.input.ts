import { editKinds, type Edit, type EditKind, type GameAction } from '@debrief/game';
import type { Type as Class } from '@nestjs/common';
import { ArgsType, Field, ID, InputType, Int } from '@nestjs/graphql';
import { enumOf, Nullable } from '../../graphql/fields';
import { CampaignCommandArgs, Flag, IsNote, NestedList, OptionalNested } from '../../graphql/validation';

export const EditKindEnum = enumOf<EditKind>(
  'EditKind',
  editKinds,
  'OVERRIDE keeps a moment’s action, and passes what would now refuse it.',
);

/** A field that lists the edits of one game, under a type of their own. */
export function Edits(name: string, action: Class<GameAction>): PropertyDecorator {
  @InputType(name)
  class EditInput implements Edit {
    @Field(() => EditKindEnum) how!: EditKind;
    @Field(() => Int, { description: 'A moment of the head’s line.' }) moment!: number;
    @OptionalNested(() => action, 'For INSERT_AFTER and REPLACE.') action?: GameAction | null;
  }
  return NestedList(() => EditInput);
}

const OVERRIDE_REFUSED = 'Keeps the later actions that would be refused, wherever an override passes them.';

@ArgsType()
export class PreviewAmendmentArgs {
  @Field(() => ID) campaignId!: string;
  @Flag(OVERRIDE_REFUSED) overrideRefused?: boolean | null;
}

@ArgsType()
export class AmendArgs extends CampaignCommandArgs {
  @Flag(OVERRIDE_REFUSED) overrideRefused?: boolean | null;

  @Flag('Drops the later actions that would be refused. Without it, one of them fails the amendment.')
  dropRefused?: boolean | null;

  @Nullable(() => String) @IsNote() note?: string | null;
}
