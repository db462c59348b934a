import { costOf, LIMITS, LimitExceeded, say, type ParentNode } from '@debrief/engine';
import { maxAliasesRule } from '@escape.tech/graphql-armor-max-aliases';
import { maxDepthRule } from '@escape.tech/graphql-armor-max-depth';
import {
  ExecutableDefinitionsRule,
  getNamedType,
  isInterfaceType,
  isObjectType,
  Kind,
  Lexer,
  NoFragmentCyclesRule,
  NoUnusedFragmentsRule,
  OperationTypeNode,
  parse,
  Source,
  TokenKind,
  UniqueFragmentNamesRule,
  validate,
  type DocumentNode,
  type FieldNode,
  type GraphQLNamedType,
  type GraphQLSchema,
  type ValidationRule,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import { mergeFields } from './merge-fields';

export interface CheckedQuery {
  readonly document: DocumentNode;
  /** Fields at the root of a mutation. */
  readonly commands: number;
}

type QueryLimits = Record<'lines' | 'tokens' | 'depth' | 'aliases' | 'fields' | 'repeats' | 'estimatedCost', number>;

/** A parsed query takes up to a hundred times the memory of its text. */
export const CACHED_CHARACTERS = 300_000;

/** Finding the line of each error takes a pass over the query's text. */
export const VALIDATION = { maxErrors: 10 } as const;

/** After these, writing out the fragments ends, and reaches the whole document. */
const FRAGMENT_RULES = [
  ExecutableDefinitionsRule,
  UniqueFragmentNamesRule,
  NoFragmentCyclesRule,
  NoUnusedFragmentsRule,
];
/** Inline fragments nest too, though they add no depth. */
const MOST_BRACKETS = 2 * LIMITS.depth + LIMITS.inputDepth;
/** A larger page is seldom full, and the cost counter stops one that is. */
const LIKELY_PAGE = 100;

/** Holds a query to the limits before validation, whose work can grow faster than the query's size. */
export class QueryLimiter {
  private readonly checked = new LRUCache<string, CheckedQuery>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (_, query) => query.length,
    memoMethod: (query) => this.read(query),
  });

  constructor(
    private readonly schema: GraphQLSchema,
    private readonly limits: QueryLimits = LIMITS,
  ) {}

  /** Throws `LimitExceeded`, or a `GraphQLError` for a malformed query. */
  check(query: string): CheckedQuery {
    return this.checked.memo(query);
  }

  private read(query: string): CheckedQuery {
    const { schema, limits } = this;
    this.checkText(query);
    const document = parse(query);
    const depth = { n: limits.depth, flattenFragments: true, ignoreIntrospection: false };
    this.validate(document, [...FRAGMENT_RULES, maxDepthRule({ ...depth, onReject: [() => this.refuse('depth')] })]);

    // The rule for aliases would count a repeated field each time, though it is executed once.
    const operations = mergeFields(document, limits);
    const aliases = maxAliasesRule({ n: limits.aliases, allowList: [], onReject: [() => this.refuse('aliases')] });
    this.validate({ kind: Kind.DOCUMENT, definitions: operations }, [aliases]);

    for (const operation of operations) {
      if (estimateValues(operation, schema.getRootType(operation.operation)) > limits.estimatedCost)
        this.refuse('estimatedCost');
      // The cost of a mutation's short reply is not counted, so what its keys alone would cost is refused here.
      if (costOfKeys(operation) > LIMITS.cost) throw new LimitExceeded(say('limit.cost'));
    }
    const mutations = operations.filter(({ operation }) => operation === OperationTypeNode.MUTATION);
    return { document, commands: Math.max(0, ...mutations.map((each) => fieldsOf(each).length)) };
  }

  /** The parser calls itself at each bracket, so brackets are counted first. */
  private checkText(query: string): void {
    if (query.split(/\r\n?|\n/, this.limits.lines + 1).length > this.limits.lines) this.refuse('lines');
    const lexer = new Lexer(new Source(query));
    for (let tokens = 1, brackets = 0; lexer.advance().kind !== TokenKind.EOF; tokens++) {
      const { kind } = lexer.token;
      if (kind === TokenKind.BRACE_L || kind === TokenKind.BRACKET_L) brackets++;
      if (kind === TokenKind.BRACE_R || kind === TokenKind.BRACKET_R) brackets--;
      if (brackets > MOST_BRACKETS) this.refuse('depth');
      if (tokens > this.limits.tokens) this.refuse('tokens');
    }
  }

  private validate(document: DocumentNode, rules: readonly ValidationRule[]): void {
    try {
      const [malformed] = validate(this.schema, document, rules, { maxErrors: 1 });
      if (malformed) throw malformed;
    } catch (error) {
      // The rules call themselves at each level, and fragments can nest deeper than the call stack allows.
      if (error instanceof RangeError) this.refuse('depth');
      throw error;
    }
  }

  private refuse(limit: keyof QueryLimits): never {
    throw new LimitExceeded(say(`limit.${limit}`, { most: this.limits[limit] }));
  }
}

function fieldsOf({ selectionSet }: ParentNode): FieldNode[] {
  return selectionSet?.selections.filter((node) => node.kind === Kind.FIELD) ?? [];
}

function costOfKeys(parent: ParentNode): number {
  return fieldsOf(parent).reduce((sum, node) => sum + costOf((node.alias ?? node.name).value) + costOfKeys(node), 0);
}

/** A page counts as its `first`, and any other list as one item. */
function estimateValues(parent: ParentNode, type: GraphQLNamedType | null | undefined): number {
  return fieldsOf(parent).reduce((sum, node) => {
    const field = isObjectType(type) || isInterfaceType(type) ? type.getFields()[node.name.value] : undefined;
    const items = field?.args.some(({ name }) => name === 'first') ? pageSize(node) : 1;
    return sum + 1 + items * estimateValues(node, getNamedType(field?.type));
  }, 0);
}

function pageSize(node: FieldNode): number {
  const first = node.arguments?.find(({ name }) => name.value === 'first')?.value;
  return first?.kind === Kind.INT ? Math.max(1, Math.min(Number(first.value), LIKELY_PAGE)) : LIKELY_PAGE;
}

export function checkVariables(variables: unknown): void {
  let values = 1;
  const visit = (value: unknown, depth: number): void => {
    const members = typeof value === 'object' && value !== null ? value : {};
    // Listing the keys of a huge object is several times as quick as listing its values.
    if (depth > LIMITS.inputDepth || (values += Object.keys(members).length) > LIMITS.inputValues) {
      throw new LimitExceeded(say('limit.variables', { most: LIMITS.inputValues, depth: LIMITS.inputDepth }));
    }
    for (const each of Object.values(members)) visit(each, depth + 1);
  };
  visit(variables, 0);
}
