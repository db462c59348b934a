// graphql resolves `__typename`, `__schema` and `__type` itself, so their costs are worked out before it does.
import {
  getOperationAST,
  getVariableValues,
  introspectionFromSchema,
  valueFromASTUntyped,
  type ExecutionArgs,
  type FieldNode,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  type IntrospectionQuery,
  type SelectionNode,
} from 'graphql';
import { fieldsBelow, fragmentsOf, type ParentNode, type SameFields } from '../graphql/selections';
import { costOf, FIELD_COST, type CostCounter } from './cost-counter';

type Scope = Pick<GraphQLResolveInfo, 'fragments' | 'variableValues'>;

const typeNameCosts = new WeakMap<FieldNode, number>();
const introspections = new WeakMap<GraphQLSchema, IntrospectionQuery>();

/** What `__typename` costs in each object that a field gives. */
export function typeNameCost({ fieldNodes, fragments }: GraphQLResolveInfo): number {
  return fieldNodes.reduce((sum, node) => sum + typeNameCostBelow(node, fragments), 0);
}

/** It counts a skipped `__typename` too, so that it holds for every execution of the document. */
function typeNameCostBelow(node: FieldNode, fragments: Scope['fragments']): number {
  const cost =
    typeNameCosts.get(node) ??
    [...fieldsBelow([node], fragments, () => true)]
      .filter(([, [{ name }]]) => name.value === '__typename')
      .reduce((sum, [key]) => sum + FIELD_COST.plain + costOf(key), 0);
  typeNameCosts.set(node, cost);
  return cost;
}

/** Spends what `__schema` and `__type` will cost, by following the query through a description of the schema. */
export function spendOnIntrospection(counter: CostCounter, args: ExecutionArgs): boolean {
  const { schema, document } = args;
  const operation = getOperationAST(document, args.operationName);
  const fragments = fragmentsOf(document);
  const isIntrospection = ([{ name }]: SameFields): boolean => name.value === '__schema' || name.value === '__type';
  if (!operation || ![...fieldsBelow([operation], fragments, () => true).values()].some(isIntrospection)) return true;

  const given = getVariableValues(schema, operation.variableDefinitions ?? [], args.variableValues ?? {}, {
    maxErrors: 1,
  });
  const scope = { fragments, variableValues: given.coerced ?? {} };
  const introspection = introspections.get(schema) ?? introspectionFromSchema(schema);
  introspections.set(schema, introspection);
  const types = new Map<unknown, object>(introspection.__schema.types.map((type) => [type.name, type]));

  function spendBelow(parents: readonly ParentNode[], values: readonly unknown[]): boolean {
    // The description holds each type in full once, and elsewhere only its kind and name.
    const objects = values
      .filter((value) => typeof value === 'object' && value !== null)
      .map((value) => ('kind' in value && 'name' in value && types.get(value.name)) || value);
    return [...executedFields(parents, scope)].every(([key, nodes]) => {
      const found = objects.map((object): unknown => Reflect.get(object, nodes[0].name.value));
      const each = (found.some(Array.isArray) ? FIELD_COST.lookUp : FIELD_COST.plain) + costOf(key);
      const cost = found.reduce((sum: number, value) => sum + each + costOf(value), 0);
      return counter.spend(cost) && (!nodes[0].selectionSet || spendBelow(nodes, found.flat()));
    });
  }

  return [...executedFields([operation], scope).values()].filter(isIntrospection).every((nodes) => {
    const name = nodes[0].arguments?.[0]?.value;
    const root = name ? types.get(valueFromASTUntyped(name, scope.variableValues)) : introspection.__schema;
    return spendBelow(nodes, [root]);
  });
}

function executedFields(parents: readonly ParentNode[], { fragments, variableValues }: Scope): Map<string, SameFields> {
  // The only directives of a selection are `@include(if:)` and `@skip(if:)`.
  const isIncluded = ({ directives = [] }: SelectionNode): boolean =>
    directives.every(
      ({ name, arguments: [condition] = [] }) =>
        condition && valueFromASTUntyped(condition.value, variableValues) === (name.value === 'include'),
    );
  return fieldsBelow(parents, fragments, isIncluded);
}
