import { assertObjectType, type GraphQLSchema } from 'graphql';

/** By the names of a type and of its field: a function, or a subscription's `subscribe` and `resolve`. */
type Resolvers = Record<string, object>;

/**
 * Gives the schema's fields the resolvers that Nest has found. To do the same, its option `autoSchemaFile` prints the
 * schema, parses the text, and builds the schema several more times.
 */
export function attachResolvers(schema: GraphQLSchema, resolvers: Resolvers): void {
  for (const [type, ofType] of Object.entries(resolvers)) {
    const fields = assertObjectType(schema.getType(type)).getFields();
    const found: [string, unknown][] = Object.entries(ofType);
    for (const [name, resolver] of found) {
      const field = fields[name];
      if (!field) throw new TypeError(`${type}.${name} has a resolver, but is not in the schema.`);
      Object.assign(field, typeof resolver === 'function' ? { resolve: resolver } : resolver);
    }
  }
}
