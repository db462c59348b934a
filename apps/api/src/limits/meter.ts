import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  defaultFieldResolver,
  GraphQLError,
  isObjectType,
  TypeNameMetaFieldDef,
  type GraphQLField,
  type GraphQLSchema,
} from 'graphql';
import { say } from '../locales/say';
import { LIMITS, PastLimit } from './limits';

type MeteredField = GraphQLField<unknown, { meter?: Meter } | undefined>;

const COST = { root: 100, lookUp: 10, plain: 1 };
const CHARACTERS_PER_UNIT = 50;
/** An operation that has cost more than this takes turns with the others. */
const LIGHT = 2000;
const LOOK_UPS_PER_TURN = 8;

// Having a path, this error is not copied for each field. A rejection, since graphql-js loses track of a list's
// pending items when one of them throws.
const STOPPED = Promise.reject(new GraphQLError('Stopped.', { path: [], extensions: { code: 'LIMIT_EXCEEDED' } }));
STOPPED.catch(() => undefined);

/** Counts what one execution really costs, which depends on the data, and stops it at the limit. */
export class Meter {
  /** What all running executions have cost. They share one heap. */
  private static running = 0;

  overrun: PastLimit | null = null;
  private spent = 0;
  private deadline = Infinity;
  private closed = false;
  private waiting = 0;
  private lastTurn: Promise<unknown> = Promise.resolve();

  constructor(private readonly writes: boolean) {}

  get isHeavy(): boolean {
    return this.spent > LIGHT;
  }

  get isStopped(): boolean {
    return this.closed || this.overrun !== null;
  }

  /** False once the execution must stop. When memory is short, the costliest stop first. */
  spend(cost: number): boolean {
    if (this.isStopped) return false;
    this.spent += cost;
    Meter.running += cost;
    if (this.spent > LIMITS.cost) this.stop();
    else if (this.isHeavy && Meter.running + this.spent > 2 * LIMITS.cost) this.stop('for-now');
    return !this.isStopped;
  }

  /** Promises never give way to the event loop by themselves, so a long execution would hold up everyone. */
  turn(): Promise<unknown> {
    if (this.waiting++ % LOOK_UPS_PER_TURN === 0) {
      this.deadline = Math.min(this.deadline, performance.now() + LIMITS.seconds * 1000);
      this.lastTurn = this.lastTurn.then(() => {
        if (performance.now() > this.deadline) this.stop();
        return this.isStopped ? undefined : nextTurn();
      });
    }
    return this.lastTurn;
  }

  close(): void {
    if (!this.closed) Meter.running -= this.spent;
    this.closed = true;
  }

  private stop(how?: 'for-now'): void {
    if (this.writes) this.overrun ??= new PastLimit(say('limit.reply'));
    else this.overrun ??= how ? new PastLimit(say('limit.busy'), 1) : new PastLimit(say('limit.cost'));
  }
}

/** Makes every field charge the meter of its execution. Call it once: all schemas share introspection's fields. */
export function meterFields(schema: GraphQLSchema): void {
  const roots = [schema.getQueryType(), schema.getMutationType()];
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) meterType(type, roots.includes(type));
  meterField(TypeNameMetaFieldDef, COST.plain);
}

function meterType(type: { getFields(): Record<string, MeteredField> }, isRoot: boolean): void {
  for (const field of Object.values(type.getFields())) meterField(field, isRoot ? COST.root : COST.lookUp);
}

/** Only by giving a promise does a field show that it looks something up. */
function meterField(field: MeteredField, lookUpCost: number): void {
  const { resolve = defaultFieldResolver } = field;
  let looksUp = false;
  field.resolve = (source, args, context, info) => {
    const meter = context?.meter;
    if (!meter) return resolve(source, args, context, info);
    const charged = (value: unknown): unknown => (meter.spend(sizeOf(value)) ? value : STOPPED);
    const run = (): unknown => {
      if (meter.isStopped) return STOPPED;
      const value = resolve(source, args, context, info);
      if (!(value instanceof Promise)) return charged(value);
      looksUp = true;
      return value.then(charged);
    };
    if (!meter.spend((looksUp ? lookUpCost : COST.plain) + sizeOf(info.path.key))) return STOPPED;
    return looksUp && meter.isHeavy ? meter.turn().then(run) : run();
  };
}

function sizeOf(value: unknown): number {
  if (typeof value === 'string') return Math.floor(value.length / CHARACTERS_PER_UNIT);
  return Array.isArray(value) ? value.length : 0;
}
