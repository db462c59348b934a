import type { Message } from '@debrief/game';
import { Field, registerEnumType, type FieldMiddleware } from '@nestjs/graphql';
import type { RequestContext } from './context';
import { translate } from './translate';

export type Words = Message | string;

/** Lets a `String` field hold a message, and a `[String!]` field a list of them. */
export const translated: FieldMiddleware<unknown, RequestContext> = async ({ context }, next) => {
  const read: () => Promise<Words | Words[] | null | undefined> = next;
  const words = await read();
  if (Array.isArray(words)) return words.map((each) => translate(each, context.language));
  return words == null ? null : translate(words, context.language);
};

export function Text(options: { nullable?: true; description?: string } = {}): PropertyDecorator {
  return Field(() => String, options);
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
