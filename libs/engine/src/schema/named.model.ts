import type { Message } from '@debrief/game';
import type { Type } from '@nestjs/common';
import { Field, ObjectType } from '@nestjs/graphql';
import { assertObjectType, type GraphQLSchema } from 'graphql';

interface Namer {
  nameOf(id: string): Message;
}

const namers = new Map<string, Namer>();

/** A type `{ id, name }` for the members of an enum. A field of this type holds just the id. */
export function namedType<Id extends string>(name: string, ids: Record<string, Id>, nameOf: (id: Id) => Message): Type {
  @ObjectType(name)
  class Model {
    @Field(() => ids) id!: Id;
    @Field(() => String) name!: Message;
  }
  // Nest tells types apart by class name.
  Object.defineProperty(Model, 'name', { value: `${name}Model` });
  namers.set(name, { nameOf });
  return Model;
}

/** A game's state has dozens of these fields, and a resolver of Nest's would make several promises for each. */
export function resolveNamedTypes(schema: GraphQLSchema): void {
  for (const [type, namer] of namers) {
    for (const field of Object.values(assertObjectType(schema.getType(type)).getFields()))
      field.resolve = field.name === 'id' ? (id: string) => id : (id: string) => namer.nameOf(id);
  }
}
