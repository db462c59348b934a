import { fieldsBelow, fragmentsOf, LimitExceeded, say, type ParentNode } from '@debrief/engine';
import { Kind, type DocumentNode, type FieldNode, type OperationDefinitionNode, type SelectionSetNode } from 'graphql';

/** So many characters of a repeated field's arguments count as one more repeat. */
const CHARACTERS_PER_REPEAT = 20;
/** Validation also compares each pair of fragments in one place, so any more than these count as repeats. */
const FREE_FRAGMENTS = 20;

/**
 * The operations of a document as their replies will be shaped: with fragments written out, and each key once in a place.
 * It limits the fields, so that its own work is bounded, and the repeats, since validation compares each pair of them.
 */
export function mergeFields(
  document: DocumentNode,
  limits: Record<'fields' | 'repeats', number>,
): OperationDefinitionNode[] {
  const fragments = fragmentsOf(document);
  const counts = { fields: 0, repeats: 0 };

  function count(what: keyof typeof counts, more: number): void {
    counts[what] += more;
    if (counts[what] > limits[what]) throw new LimitExceeded(say(`limit.${what}`, { most: limits[what] }));
  }

  function mergeBelow(parents: readonly ParentNode[]): SelectionSetNode {
    const spread = new Set<string>();
    const byKey = fieldsBelow(parents, fragments, (node) => {
      count('fields', 1);
      if (node.kind === Kind.FRAGMENT_SPREAD && spread.add(node.name.value).size > FREE_FRAGMENTS) count('repeats', 1);
      return true;
    });
    const selections = [...byKey.values()].map((same) => {
      for (const repeat of same.slice(1))
        count('repeats', 1 + Math.ceil(argumentsLength(repeat) / CHARACTERS_PER_REPEAT));
      return { ...same[0], selectionSet: mergeBelow(same) };
    });
    return { kind: Kind.SELECTION_SET, selections };
  }

  return document.definitions
    .filter((definition) => definition.kind === Kind.OPERATION_DEFINITION)
    .map((operation) => ({ ...operation, selectionSet: mergeBelow([operation]) }));
}

function argumentsLength({ arguments: given = [] }: FieldNode): number {
  return given.reduce((sum, { loc }) => sum + (loc ? loc.end - loc.start : 0), 0);
}
