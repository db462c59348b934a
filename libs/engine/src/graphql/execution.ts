import {
  execute,
  getOperationAST,
  OperationTypeNode,
  subscribe,
  type ExecutionArgs,
  type ExecutionResult,
  type GraphQLError,
} from 'graphql';
import { CostCounter } from '../limits/cost-counter';
import { spendOnIntrospection } from '../limits/introspection-costs';
import { LimitExceeded } from '../limits/limits';
import { say } from '../locales/say';
import type { RequestContext } from './context';
import { fieldErrorOf, formatError, graphQLErrorOf } from './errors';
import { shortened } from './short-reply';
import { translate } from './translate';

export async function executeWithLimits(args: ExecutionArgs): Promise<ExecutionResult> {
  // Introspection runs in one step, so several such queries must not follow each other without a pause.
  await contextIn(args).scheduler?.enqueue(() => null);
  const counter = newCostCounter(args);
  const outcome = await counter.run(() => (spendOnIntrospection(counter, args) ? execute(args) : {}));
  const result = outcome instanceof LimitExceeded ? refusal(args, outcome) : withTranslatedErrors(args, outcome);
  const causes = (result.errors ?? []).filter(
    ({ path }) => outcome instanceof LimitExceeded || (path && path.length > 1),
  );
  if (!causes.length) return result;
  const writes = getOperationAST(args.document, args.operationName)?.operation === OperationTypeNode.MUTATION;
  return writes ? shortReply(args, causes) : result;
}

/** An error says that nothing was written, so a mutation whose reply has failed gives a shorter one instead. */
async function shortReply(args: ExecutionArgs, causes: readonly GraphQLError[]): Promise<ExecutionResult> {
  // A context of its own, so that what is left of the first execution stays stopped.
  const context = { ...contextIn(args), costCounter: undefined };
  const again = { ...args, contextValue: context, document: shortened(args.schema, args.document) };
  const result = withTranslatedErrors(again, await execute(again));
  const message = translate(say('limit.reply'), context.language);
  return {
    ...result,
    extensions: { shortened: { message, causes: causes.map((each) => formatError(each.toJSON())) } },
  };
}

/** Each push has the whole limit to itself, and one that passes it is the last. */
export async function subscribeWithLimits(
  args: ExecutionArgs,
): Promise<AsyncIterableIterator<ExecutionResult> | ExecutionResult> {
  const pushes = await subscribe(args);
  if (!(Symbol.asyncIterator in pushes)) return pushes;
  const limited: AsyncIterableIterator<ExecutionResult> = {
    async next() {
      const push = await newCostCounter(args).run(() => pushes.next());
      if (!(push instanceof LimitExceeded))
        return push.done || !push.value.errors ? push : { value: withTranslatedErrors(args, push.value) };
      await pushes.return();
      return { done: false, value: refusal(args, push) };
    },
    return: () => pushes.return(),
    [Symbol.asyncIterator]: () => limited,
  };
  return limited;
}

function withTranslatedErrors(args: ExecutionArgs, result: ExecutionResult): ExecutionResult {
  const { language } = contextIn(args);
  return result.errors ? { ...result, errors: result.errors.map((error) => fieldErrorOf(error, language)) } : result;
}

function newCostCounter(args: ExecutionArgs): CostCounter {
  return (contextIn(args).costCounter = new CostCounter());
}

function refusal(args: ExecutionArgs, limit: LimitExceeded): ExecutionResult {
  return { data: null, errors: [graphQLErrorOf(limit, contextIn(args).language)] };
}

function contextIn({ contextValue }: ExecutionArgs): RequestContext {
  if (!isContext(contextValue)) throw new TypeError('An operation has no context.');
  return contextValue;
}

function isContext(value: unknown): value is RequestContext {
  return typeof value === 'object' && value !== null && 'language' in value;
}
