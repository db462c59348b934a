import {
  defaultFieldResolver,
  getNamedType,
  getNullableType,
  isCompositeType,
  isListType,
  isObjectType,
  TypeNameMetaFieldDef,
  type GraphQLField,
  type GraphQLOutputType,
  type GraphQLSchema,
} from 'graphql';
import { DEFAULT_PAGE, LARGEST_PAGE } from '../graphql/connection';
import type { CostCounter } from './cost-counter';

type MeteredField = GraphQLField<unknown, { meter?: CostCounter } | undefined, { first?: unknown }>;

const COST = { root: 100, lookUp: 10, plain: 1 };
/** A page is loaded before its items can be counted. */
const ITEMS_PER_UNIT = 5;
export const CHARACTERS_PER_UNIT = 50;
const ITEMS_A_STEP = 25;

/** A promise that never settles and keeps nothing. Failing each field of a large reply would take seconds. */
const NEVER = { then: (): unknown => NEVER };

/** Makes every field charge the meter of its execution. Call it once: all schemas share introspection's fields. */
export function countFieldCosts(schema: GraphQLSchema): void {
  const roots = [schema.getQueryType(), schema.getMutationType()];
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) meterType(type, roots.includes(type));
  const typeName: GraphQLField<unknown, unknown, unknown> = TypeNameMetaFieldDef;
  meterField(typeName, COST.lookUp);
}

function meterType(type: { getFields(): Record<string, MeteredField> }, isRoot: boolean): void {
  for (const field of Object.values(type.getFields())) meterField(field, isRoot ? COST.root : COST.lookUp);
}

export function listsObjects(type: GraphQLOutputType): boolean {
  return isListType(getNullableType(type)) && isCompositeType(getNamedType(type));
}

/** A list of objects counts as a look-up. Any other field shows that it is one by giving a promise. */
function meterField(field: MeteredField, lookUpCost: number): void {
  const { resolve = defaultFieldResolver } = field;
  const paged = field.args.some(({ name }) => name === 'first');
  const lists = listsObjects(field.type);
  let looksUp = lists;
  function charged(meter: CostCounter, value: unknown): unknown {
    if (value instanceof Promise) {
      looksUp = true;
      return value.then((settled) => charged(meter, settled));
    }
    if (!meter.spend(sizeOf(value))) return NEVER;
    return lists && Array.isArray(value) && value.length > ITEMS_A_STEP ? inSteps(meter, value) : value;
  }
  field.resolve = (source, args, context, info) => {
    const meter = context?.meter;
    if (!meter) return resolve(source, args, context, info);
    const page = paged ? Math.min(Math.max(Number(args.first ?? DEFAULT_PAGE), 0), LARGEST_PAGE) : 0;
    const cost = (looksUp ? lookUpCost : COST.plain) + Math.floor(page / ITEMS_PER_UNIT) + sizeOf(info.path.key);
    if (!meter.spend(cost)) return NEVER;
    const step = (): unknown => (meter.spend(0) ? charged(meter, resolve(source, args, context, info)) : NEVER);
    return looksUp ? meter.turns.take(step) : step();
  };
}

/** graphql would complete a whole list in one go, but it waits for an item that is a promise. */
function inSteps(meter: CostCounter, items: readonly unknown[]): unknown[] {
  let step: Promise<unknown> | undefined;
  return items.map((item, at) => {
    if (at && at % ITEMS_A_STEP === 0) step = meter.turns.later(() => (meter.spend(0) ? null : NEVER));
    return step?.then(() => item) ?? item;
  });
}

function sizeOf(value: unknown): number {
  if (typeof value === 'string') return Math.floor(value.length / CHARACTERS_PER_UNIT);
  return Array.isArray(value) ? value.length : 0;
}
