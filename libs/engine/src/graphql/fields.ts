import type { Message } from '@debrief/game';
import { Field, registerEnumType, type ReturnTypeFunc } from '@nestjs/graphql';

/** What any `String` field may hold. A message is put into the reader's language. */
export type Translatable = Message | string;

export function Nullable(type: ReturnTypeFunc, description?: string): PropertyDecorator {
  return Field(type, { nullable: true, description });
}

export function Text(description?: string): PropertyDecorator {
  return Field(() => String, { description });
}

export function Texts(description?: string): PropertyDecorator {
  return Field(() => [String], { description });
}

/** `lone-wolf` is `LONE_WOLF`. */
export function enumName(id: string): string {
  return id.toUpperCase().replaceAll('-', '_');
}

/** A GraphQL enum over the domain's own ids. */
export function enumOf<Value extends string>(
  name: string,
  values: readonly Value[],
  description?: string,
): Record<string, Value> {
  const members = Object.fromEntries(values.map((value) => [enumName(value), value]));
  registerEnumType(members, { name, description });
  return members;
}
