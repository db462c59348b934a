import {
  execute,
  getOperationAST,
  OperationTypeNode,
  subscribe,
  type ExecutionArgs,
  type ExecutionResult,
} from 'graphql';
import { PastLimit } from '../limits/limits';
import { Meter } from '../limits/meter';
import type { RequestContext } from './context';
import { fieldErrorOf, graphQLErrorOf } from './errors';

export async function executeMetered(args: ExecutionArgs): Promise<ExecutionResult> {
  const writes = getOperationAST(args.document, args.operationName)?.operation === OperationTypeNode.MUTATION;
  const result = await meterFor(args, writes).watch(() => execute(args));
  return result instanceof PastLimit ? refusal(args, result) : explained(args, result);
}

/** Each push has the whole limit to itself, and one that passes it is the last. */
export async function subscribeMetered(
  args: ExecutionArgs,
): Promise<AsyncIterableIterator<ExecutionResult> | ExecutionResult> {
  const pushes = await subscribe(args);
  if (!(Symbol.asyncIterator in pushes)) return pushes;
  const metered: AsyncIterableIterator<ExecutionResult> = {
    async next() {
      const push = await meterFor(args, false).watch(() => pushes.next());
      if (!(push instanceof PastLimit))
        return push.done || !push.value.errors ? push : { value: explained(args, push.value) };
      await pushes.return();
      return { done: false, value: refusal(args, push) };
    },
    return: () => pushes.return(),
    [Symbol.asyncIterator]: () => metered,
  };
  return metered;
}

function explained(args: ExecutionArgs, result: ExecutionResult): ExecutionResult {
  const { language } = contextIn(args);
  return result.errors ? { ...result, errors: result.errors.map((error) => fieldErrorOf(error, language)) } : result;
}

function meterFor(args: ExecutionArgs, writes: boolean): Meter {
  return (contextIn(args).meter = new Meter(writes));
}

function refusal(args: ExecutionArgs, overrun: PastLimit): ExecutionResult {
  return { data: null, errors: [graphQLErrorOf(overrun, contextIn(args).language)] };
}

function contextIn({ contextValue }: ExecutionArgs): RequestContext {
  if (!isContext(contextValue)) throw new TypeError('An operation has no context.');
  return contextValue;
}

function isContext(value: unknown): value is RequestContext {
  return typeof value === 'object' && value !== null && 'request' in value;
}
