import { TypeInfo, visit, visitWithTypeInfo, type DocumentNode, type GraphQLSchema } from 'graphql';
import { listsObjects } from '../limits/field-costs';

/**
 * A mutation without what can make its reply fail: lists of objects, which grow with the data, and fields that are given
 * arguments, which may be wrong. What is left costs no more than the limits on a query's text allow.
 */
export function shortened(schema: GraphQLSchema, document: DocumentNode): DocumentNode {
  const types = new TypeInfo(schema);
  const visitor = visitWithTypeInfo(types, {
    Field(node) {
      const field = types.getFieldDef();
      if (!field || types.getParentType() === schema.getMutationType()) return undefined;
      return listsObjects(field.type) || node.arguments?.length ? null : undefined;
    },
  });
  return visit(document, visitor);
}
