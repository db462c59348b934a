import {
  assertInputType,
  GraphQLInputObjectType,
  GraphQLList,
  GraphQLNonNull,
  type GraphQLInputType,
  type GraphQLSchema,
} from 'graphql';

/** A value as a client would write it: with the schema's enum names for the domain's ids, and only its fields. */
export function inputValue(value: unknown, schema: GraphQLSchema, inputType: string): unknown {
  return written(value, assertInputType(schema.getType(inputType)));
}

/** `astFromValue` would go through all fifty fields of an action for each option of a view. */
function written(value: unknown, type: GraphQLInputType): unknown {
  if (value == null) return null;
  if (type instanceof GraphQLNonNull) return written(value, type.ofType);
  if (type instanceof GraphQLList)
    return Array.isArray(value) ? value.map((each) => written(each, type.ofType)) : written(value, type.ofType);
  if (!(type instanceof GraphQLInputObjectType)) return type.serialize(value);

  const fields = type.getFields();
  const input: Record<string, unknown> = {};
  for (const [name, each] of Object.entries(value)) {
    const field = fields[name];
    if (field && each !== undefined && !(each === null && field.type instanceof GraphQLNonNull))
      input[name] = written(each, field.type);
  }
  return input;
}
