import type { Source } from '@debrief/game';
import { Field, InputType, Int, ObjectType } from '@nestjs/graphql';
import { Nullable } from '../../graphql/fields';
import { IsName, IsNote } from '../../graphql/validation';
import { LoadedFrom, SourceEnum } from '../sourced.model';

export const OWN_VALUES = 'OWN_… is a squad’s own, by its number in the box.';
export const FILE_ENTRY = 'The text of a box file. It is loaded whole or not at all.';
export const LIST_ENTRY = 'Many values in one go, as players would write them.';

@ObjectType({ isAbstract: true })
export class OwnComponentModel {
  @Field(() => Int, { description: 'From 1, within its kind.' }) number!: number;
  @Field() name!: string;
  @Nullable(() => String) note!: string | null;
  @LoadedFrom() loadedFrom?: string;
}

@InputType({ isAbstract: true })
export class OwnComponentInput {
  @Nullable(() => Int, 'Changes that one. Without it, adds one with the next number.') number?: number | null;
  @Field() @IsName() name!: string;
  @Nullable(() => String, 'The squad’s own words on it.') @IsNote() note?: string | null;
}

@ObjectType('BoxChange', { description: 'A value that an entry would set.' })
export class BoxChangeModel {
  @Field({ description: 'What has the value, such as a character.' }) subject!: string;
  @Field() label!: string;
  @Nullable(() => String, 'Null if the box has no such value yet.') before!: string | null;
  @Nullable(() => SourceEnum) beforeSource!: Source | null;
  @Field() after!: string;
}
