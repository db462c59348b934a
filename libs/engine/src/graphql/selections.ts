import { Kind, type DocumentNode, type FieldNode, type GraphQLResolveInfo, type SelectionNode } from 'graphql';

export type Fragments = GraphQLResolveInfo['fragments'];
/** Fields with one key in one place, which the reply holds once. */
export type SameFields = [FieldNode, ...FieldNode[]];
export type ParentNode = Pick<FieldNode, 'selectionSet'>;

export function fragmentsOf({ definitions }: DocumentNode): Fragments {
  const fragments = definitions.filter((each) => each.kind === Kind.FRAGMENT_DEFINITION);
  return Object.fromEntries(fragments.map((each) => [each.name.value, each]));
}

/** The fields directly below some nodes, with fragments written out, by their keys in the reply. */
export function fieldsBelow(
  parents: readonly ParentNode[],
  fragments: Fragments,
  include: (node: SelectionNode) => boolean,
): Map<string, SameFields> {
  const byKey = new Map<string, SameFields>();
  const selectionsOf = (parent?: ParentNode): SelectionNode[] => parent?.selectionSet?.selections.filter(include) ?? [];
  // Fragments can nest deeper than the call stack allows.
  const pending = parents.flatMap(selectionsOf).reverse();
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.kind === Kind.FIELD) {
      const key = (node.alias ?? node.name).value;
      byKey.set(key, [...(byKey.get(key) ?? []), node]);
    } else {
      pending.push(...selectionsOf(node.kind === Kind.INLINE_FRAGMENT ? node : fragments[node.name.value]).reverse());
    }
  }
  return byKey;
}
