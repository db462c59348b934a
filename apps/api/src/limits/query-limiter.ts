import { LIMITS, LimitExceeded, say } from '@debrief/engine';
import {
  ExecutableDefinitionsRule,
  GraphQLError,
  Lexer,
  NoFragmentCyclesRule,
  NoUnusedFragmentsRule,
  parse,
  Source,
  TokenKind,
  UniqueFragmentNamesRule,
  validate,
  type DocumentNode,
  type GraphQLSchema,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import { shapeOf, type Shape } from './shape';

export interface Screened {
  readonly document: DocumentNode;
  readonly shape: Shape;
}

/** A parsed query takes up to a hundred times the memory of its text. */
export const CACHED_CHARACTERS = 300_000;

/** Finding the line of each error takes a pass over the query's text. */
export const VALIDATION = { maxErrors: 10 } as const;

/** Whatever passes these is all reached by `shapeOf`. */
const FRAGMENT_RULES = [
  ExecutableDefinitionsRule,
  UniqueFragmentNamesRule,
  NoFragmentCyclesRule,
  NoUnusedFragmentsRule,
];
const NESTING = new Map([
  [TokenKind.BRACE_L, 1],
  [TokenKind.BRACKET_L, 1],
  [TokenKind.BRACE_R, -1],
  [TokenKind.BRACKET_R, -1],
]);
/** Inline fragments nest too, though they add no depth. */
const MOST_NESTING = 2 * LIMITS.depth + LIMITS.inputDepth;

/** Holds a request to the limits before validation, whose work can grow faster than the request's size. */
export class QueryLimiter {
  private readonly passed = new LRUCache<string, Screened>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (_, query) => query.length,
    memoMethod: (query) => this.read(query),
  });

  constructor(private readonly schema: GraphQLSchema) {}

  /** Throws `PastLimit`, or a `GraphQLError` for a malformed query. */
  query(text: string): Screened {
    return this.passed.memo(text);
  }

  private read(query: string): Screened {
    screenText(query);
    const document = parse(query);
    const [malformed] = validate(this.schema, document, FRAGMENT_RULES, { maxErrors: 1 });
    if (malformed instanceof GraphQLError) throw malformed;
    return { document, shape: shapeOf(this.schema, document) };
  }
}

/** The parser calls itself at each bracket, so brackets are counted first. */
function screenText(query: string): void {
  if (query.split(/\r\n?|\n/, LIMITS.lines + 1).length > LIMITS.lines) {
    throw new LimitExceeded(say('limit.lines', { most: LIMITS.lines }));
  }
  const lexer = new Lexer(new Source(query));
  for (let tokens = 1, nesting = 0; lexer.advance().kind !== TokenKind.EOF; tokens++) {
    nesting += NESTING.get(lexer.token.kind) ?? 0;
    if (nesting > MOST_NESTING) throw new LimitExceeded(say('limit.depth', { most: LIMITS.depth }));
    if (tokens > LIMITS.tokens) throw new LimitExceeded(say('limit.tokens', { most: LIMITS.tokens }));
  }
}

export function screenVariables(variables: unknown): void {
  let values = 1;
  const visit = (value: unknown, depth: number): void => {
    // Listing the keys of a huge object is several times as quick as listing its values.
    const size = isObject(value) ? Object.keys(value).length : 0;
    if (depth > LIMITS.inputDepth || (values += size) > LIMITS.inputValues) {
      throw new LimitExceeded(say('limit.variables', { most: LIMITS.inputValues, depth: LIMITS.inputDepth }));
    }
    if (isObject(value)) for (const each of Object.values(value)) visit(each, depth + 1);
  };
  visit(variables, 0);
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}
