import { isInputObjectType, type GraphQLSchema } from 'graphql';

/**
 * graphql lists all the fields of an input type for each value that it reads. It keeps them in a dictionary, which V8
 * sorts every time, and an action has fifty. A plain object has its order ready.
 */
export function quickenInputs(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap()).filter(isInputObjectType)) {
    const fields = Object.fromEntries(Object.entries(type.getFields()));
    Object.setPrototypeOf(fields, null);
    type.getFields = () => fields;
  }
}
