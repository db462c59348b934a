import type { Source } from '@debrief/game';
import { Field, Int, ObjectType } from '@nestjs/graphql';
import { enumOf } from '../graphql/fields';

export const SourceEnum = enumOf<Source>(
  'Source',
  ['published', 'assumed', 'entered'],
  'Where a component value comes from.',
);

@ObjectType('SourcedInt')
export class SourcedIntModel {
  @Field(() => Int) value!: number;
  @Field(() => SourceEnum) source!: Source;
}
