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
  type GraphQLSchema,
} from 'graphql';
import { DEFAULT_PAGE, LARGEST_PAGE } from '../graphql/connection';
import type { RequestContext, Scheduler } from '../graphql/context';
import { costOf, FIELD_COST } from './cost-counter';
import { typeNameCost } from './introspection-costs';

type Field = GraphQLField<unknown, RequestContext, { first?: unknown }>;

/** A page is loaded before its items can be counted. */
const ITEMS_PER_UNIT = 5;
const ITEMS_PER_STEP = 25;
/** These scalars cost their length. An event can hold a whole box of components. */
const LARGE_JSON = ['EventData', 'OptionValue'];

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

/** A list of objects counts as a look-up. Any other field shows that it is one by giving a promise. */
function countCost(field: Field, lookUpCost: number): void {
  const { resolve = defaultFieldResolver } = field;
  const isPaged = field.args.some(({ name }) => name === 'first');
  const givesObjects = isCompositeType(getNamedType(field.type));
  const isLargeJson = LARGE_JSON.includes(getNamedType(field.type).name);
  let isLookUp = listsObjects(field.type);

  field.resolve = (source, args, context, info) => {
    const { costCounter, scheduler } = context;
    const spend = (cost: number): boolean => costCounter?.spend(cost) ?? true;

    function spendOnResult(value: unknown): unknown {
      if (value instanceof Promise) {
        isLookUp = true;
        return value.then(spendOnResult);
      }
      if (!givesObjects || value == null)
        return spend(costOf(isLargeJson ? JSON.stringify(value) : value)) ? value : STOPPED;
      if (!Array.isArray(value)) return spend(typeNameCost(info)) ? value : STOPPED;
      if (!spend(costOf(value) + value.length * typeNameCost(info))) return STOPPED;
      return scheduler && value.length > ITEMS_PER_STEP ? inSteps(value, scheduler, () => spend(0)) : value;
    }

    function step(): unknown {
      try {
        return spend(0) ? spendOnResult(resolve(source, args, context, info)) : STOPPED;
      } catch (error) {
        // When an item throws at once, graphql drops the promises of the items before it, which may yet be rejected.
        return Promise.resolve(error instanceof Error ? error : new Error('A value was thrown.'));
      }
    }

    const page = isPaged ? Math.min(Math.max(Number(args.first ?? DEFAULT_PAGE), 0), LARGEST_PAGE) : 0;
    const cost = (isLookUp ? lookUpCost : FIELD_COST.plain) + Math.floor(page / ITEMS_PER_UNIT) + costOf(info.path.key);
    if (!spend(cost)) return STOPPED;
    return isLookUp && scheduler ? scheduler.run(step) : step();
  };
}

/** graphql would complete a whole list in one go, but it waits for an item that is a promise. */
function inSteps(items: readonly unknown[], scheduler: Scheduler, mayGoOn: () => boolean): unknown[] {
  let step: Promise<unknown> | undefined;
  return items.map((item, at) => {
    if (at && at % ITEMS_PER_STEP === 0) step = scheduler.enqueue(() => (mayGoOn() ? null : STOPPED));
    return step?.then(() => item) ?? item;
  });
}
