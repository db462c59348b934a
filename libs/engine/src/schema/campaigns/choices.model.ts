import type { Type } from '@nestjs/common';
import { Field, ObjectType, type ReturnTypeFuncValue } from '@nestjs/graphql';
import { Nullable, Text, type Translatable } from '../../graphql/fields';
import { RefusalModel } from './campaign.model';

/** A field that lists the choices of one kind at set-up, under a type of its own. */
export function Choices(name: string, id: ReturnTypeFuncValue): PropertyDecorator {
  @ObjectType(name)
  class OptionModel {
    @Field(() => id) id!: string;
    @Text() name!: Translatable;

    @Nullable(() => RefusalModel, 'Why adding it to the draft would be illegal.')
    refusal!: RefusalModel | null;
  }
  return Field((): [Type] => [OptionModel]);
}
