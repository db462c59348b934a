import { CHARACTERS_PER_UNIT, LIMITS, LimitExceeded, say } from '@debrief/engine';
import {
  getNamedType,
  isInterfaceType,
  isObjectType,
  Kind,
  OperationTypeNode,
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLSchema,
  type SelectionSetNode,
} from 'graphql';

/** What a document asks for, with its fragments written out. */
export interface Shape {
  depth: number;
  aliases: number;
  fields: number;
  /** Fields asked for again in the same place. Validation compares each pair of them, with their arguments. */
  repeats: number;
  estimatedCost: number;
  /** Fields at the root of a mutation. */
  commands: number;
}

interface Scope {
  readonly selectionSet: SelectionSetNode;
  readonly type: GraphQLNamedType | null | undefined;
}

interface Asked {
  readonly node: FieldNode;
  readonly field: GraphQLField<unknown, unknown> | undefined;
}

/** A larger page is seldom full, and the meter stops one that is. */
const LIKELY_PAGE = 100;
/** So many characters of a repeated field's arguments count as one more repeat. */
const REPEATED_CHARACTERS = 20;
/** Validation also compares each pair of fragments in one place, so any more than these count as repeats. */
const FREE_FRAGMENTS = 20;

/** Throws at the first limit passed, so its own work is bounded. The document has no cycle of fragments. */
export function shapeOf(schema: GraphQLSchema, { definitions }: DocumentNode): Shape {
  const shape: Shape = { depth: 0, aliases: 0, fields: 0, repeats: 0, estimatedCost: 0, commands: 0 };
  const fragments = new Map<string, FragmentDefinitionNode>(
    definitions.flatMap((each) => (each.kind === Kind.FRAGMENT_DEFINITION ? [[each.name.value, each]] : [])),
  );

  let keyCharacters = 0;

  function reach(measure: Exclude<keyof Shape, 'commands'>, value: number): void {
    shape[measure] = Math.max(shape[measure], value);
    if (value > LIMITS[measure]) throw new LimitExceeded(say(`limit.${measure}`, { most: LIMITS[measure] }));
  }

  function gather({ selectionSet, type }: Scope, byKey: Map<string, Asked[]>, spread: Set<string>): void {
    for (const node of selectionSet.selections) {
      reach('fields', shape.fields + 1);
      if (node.kind === Kind.FIELD) {
        const key = (node.alias ?? node.name).value;
        const same = byKey.get(key) ?? [];
        if (same.length) reach('repeats', shape.repeats + 1 + Math.ceil(argumentsLength(node) / REPEATED_CHARACTERS));
        else if (node.alias) reach('aliases', shape.aliases + 1);
        byKey.set(key, [...same, { node, field: fieldOf(type, node.name.value) }]);
        continue;
      }
      if (node.kind === Kind.FRAGMENT_SPREAD && spread.add(node.name.value).size > FREE_FRAGMENTS)
        reach('repeats', shape.repeats + 1);
      const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : fragments.get(node.name.value);
      const condition = fragment?.typeCondition?.name.value;
      if (fragment) gather({ ...fragment, type: condition ? schema.getType(condition) : type }, byKey, spread);
    }
  }

  function walk(scopes: readonly Scope[], depth: number, times: number): number {
    reach('depth', depth);
    const byKey = new Map<string, Asked[]>();
    const spread = new Set<string>();
    for (const scope of scopes) gather(scope, byKey, spread);
    reach('estimatedCost', shape.estimatedCost + times * byKey.size);
    // A mutation's short reply is not metered, so what its keys alone would cost is refused here.
    for (const key of byKey.keys()) keyCharacters += key.length;
    if (keyCharacters / CHARACTERS_PER_UNIT > LIMITS.cost) throw new LimitExceeded(say('limit.cost'));
    for (const same of byKey.values()) {
      const below = same.flatMap(({ node: { selectionSet }, field }) =>
        selectionSet ? [{ selectionSet, type: getNamedType(field?.type) }] : [],
      );
      if (same[0] && below.length) walk(below, depth + 1, times * itemsOf(same[0]));
    }
    return byKey.size;
  }

  for (const operation of definitions) {
    if (operation.kind !== Kind.OPERATION_DEFINITION) continue;
    const roots = walk([{ ...operation, type: schema.getRootType(operation.operation) }], 1, 1);
    if (operation.operation === OperationTypeNode.MUTATION) shape.commands = Math.max(shape.commands, roots);
  }
  return shape;
}

function argumentsLength({ arguments: given = [] }: FieldNode): number {
  return given.reduce((sum, { loc }) => sum + (loc ? loc.end - loc.start : 0), 0);
}

function fieldOf(type: Scope['type'], name: string): Asked['field'] {
  return isObjectType(type) || isInterfaceType(type) ? type.getFields()[name] : undefined;
}

function itemsOf({ node, field }: Asked): number {
  if (!field?.args.some(({ name }) => name === 'first')) return 1;
  const first = node.arguments?.find(({ name }) => name.value === 'first')?.value;
  return first?.kind === Kind.INT ? Math.max(1, Math.min(Number(first.value), LIKELY_PAGE)) : LIKELY_PAGE;
}
