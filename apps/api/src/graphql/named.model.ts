import type { Message } from '@debrief/game';
import type { Type } from '@nestjs/common';
import { ObjectType, Parent, ResolveField, Resolver } from '@nestjs/graphql';

interface NamedType {
  readonly model: Type;
  readonly resolver: Type;
}

/** A type `{ id, name }` for the members of an enum. A field of this type holds just the id. */
export function namedType<Id extends string>(
  name: string,
  ids: Record<string, Id>,
  nameOf: (id: Id) => Message,
): NamedType {
  @ObjectType(name)
  class Model {}

  @Resolver(() => Model)
  class NamedResolver {
    @ResolveField(() => ids)
    id(@Parent() id: Id): Id {
      return id;
    }

    @ResolveField(() => String)
    name(@Parent() id: Id): Message {
      return nameOf(id);
    }
  }
  // Nest tells providers and their fields apart by class name.
  Object.defineProperty(Model, 'name', { value: `${name}Model` });
  Object.defineProperty(NamedResolver, 'name', { value: `${name}Resolver` });
  return { model: Model, resolver: NamedResolver };
}
