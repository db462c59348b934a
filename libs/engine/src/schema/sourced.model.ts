import { sources, type FromFile, type Source } from '@debrief/game';
import { Field, Int, ObjectType } from '@nestjs/graphql';
import { enumOf, Nullable } from '../graphql/fields';

export const SourceEnum = enumOf('Source', sources, 'Where a component value comes from. LOADED is from a box file.');

export function LoadedFrom(): PropertyDecorator {
  return Nullable(() => String, 'The source of the box file that it was loaded from, in whole or in part.');
}

/** For something with several values, which may have come in several files. */
export function filesOf(...values: readonly (FromFile | null)[]): string | undefined {
  return [...new Set(values.flatMap((value) => value?.loadedFrom ?? []))].join(', ') || undefined;
}

@ObjectType('SourcedInt')
export class SourcedIntModel {
  @Field(() => Int) value!: number;
  @Field(() => SourceEnum) source!: Source;
  @LoadedFrom() loadedFrom?: string;
}
