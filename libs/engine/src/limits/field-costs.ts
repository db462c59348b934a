import {
  defaultFieldResolver,
  getNamedType,
  getNullableType,
  GraphQLError,
  isCompositeType,
  isIntrospectionType,
  isListType,
  isObjectType,
  type GraphQLField,
  type GraphQLOutputType,
  type GraphQLResolveInfo,
  type GraphQLSchema,
} from 'graphql';
import { DEFAULT_PAGE, LARGEST_PAGE } from '../graphql/connection';
import type { RequestContext, Scheduler } from '../graphql/context';
import { costOf, FIELD_COST } from './cost-counter';
import { typeNameCost } from './introspection-costs';

interface Args {
  readonly first?: unknown;
}

type Field = GraphQLField<unknown, RequestContext, Args>;

/** A page is loaded before its items can be counted. */
const ITEMS_PER_UNIT = 5;
const ITEMS_PER_STEP = 25;

/** How each remaining field of a stopped execution fails. With a path, graphql does not build a new error for each. */
const STOPPED = Promise.reject(new GraphQLError('The execution was stopped.', { path: [] }));
STOPPED.catch(() => undefined);

/** Makes every field spend from the cost counter of its execution, and take its look-ups through the scheduler. */
export function countFieldCosts(schema: GraphQLSchema): void {
  const roots = [schema.getQueryType(), schema.getMutationType()];
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    const fields: Record<string, Field> = isIntrospectionType(type) ? {} : type.getFields();
    for (const field of Object.values(fields))
      countCost(field, roots.includes(type) ? FIELD_COST.root : FIELD_COST.lookUp);
  }
}

export function listsObjects(type: GraphQLOutputType): boolean {
  return isListType(getNullableType(type)) && isCompositeType(getNamedType(type));
}

/** What a value of a scalar or an enum adds to the cost of its field. */
function leafCostOf(type: string): (value: unknown) => number {
  // An event can hold a whole box of components.
  if (type === 'EventData') return (value) => costOf(JSON.stringify(value));
  if (type === 'OptionValue') return (options) => costOf(options) * FIELD_COST.option;
  return costOf;
}

function spend({ costCounter }: RequestContext, cost: number): boolean {
  return costCounter?.spend(cost) ?? true;
}

/**
 * A field shows that it is a look-up by giving a promise, and then waits for the look-ups before it. A list of objects
 * or of options costs as much, but waits only if the execution must pause.
 */
function countCost(field: Field, lookUpCost: number): void {
  const { resolve = defaultFieldResolver } = field;
  const type = getNamedType(field.type);
  const isPaged = field.args.some(({ name }) => name === 'first');
  const givesObjects = isCompositeType(type);
  const isList = listsObjects(field.type) || type.name === 'OptionValue';
  const leafCost = leafCostOf(type.name);
  let isLookUp = false;

  function spendOnResult(value: unknown, context: RequestContext, info: GraphQLResolveInfo): unknown {
    if (!givesObjects || value == null) return spend(context, leafCost(value)) ? value : STOPPED;
    if (!Array.isArray(value)) return spend(context, typeNameCost(info)) ? value : STOPPED;
    if (!spend(context, costOf(value) + value.length * typeNameCost(info))) return STOPPED;
    return context.scheduler && value.length > ITEMS_PER_STEP ? inSteps(value, context.scheduler, context) : value;
  }

  function step(source: unknown, args: Args, context: RequestContext, info: GraphQLResolveInfo): unknown {
    try {
      const value = resolve(source, args, context, info);
      if (!(value instanceof Promise)) return spendOnResult(value, context, info);
      isLookUp = true;
      return value.then((each) => spendOnResult(each, context, info));
    } catch (error) {
      // When an item throws at once, graphql drops the promises of the items before it, which may yet be rejected.
      return Promise.resolve(error instanceof Error ? error : new Error('A value was thrown.'));
    }
  }

  field.resolve = (source, args, context, info) => {
    const { scheduler } = context;
    const page = isPaged ? Math.min(Math.max(Number(args.first ?? DEFAULT_PAGE), 0), LARGEST_PAGE) : 0;
    const cost = isLookUp || isList ? lookUpCost : FIELD_COST.plain;
    if (!spend(context, cost + Math.floor(page / ITEMS_PER_UNIT) + costOf(info.path.key))) return STOPPED;
    if (!scheduler || !(isLookUp || (isList && scheduler.mustPause()))) return step(source, args, context, info);
    return scheduler.run(() => (spend(context, 0) ? step(source, args, context, info) : STOPPED));
  };
}

/** graphql would complete a whole list in one go, but it waits for an item that is a promise. */
function inSteps(items: readonly unknown[], scheduler: Scheduler, context: RequestContext): unknown[] {
  let step: Promise<unknown> | undefined;
  return items.map((item, at) => {
    if (at && at % ITEMS_PER_STEP === 0) step = scheduler.enqueue(() => (spend(context, 0) ? null : STOPPED));
    return step?.then(() => item) ?? item;
  });
}
