import {
  executeWithLimits,
  formatError,
  formatResult,
  NO_OPERATION,
  refusalOf,
  subscribeWithLimits,
} from '@debrief/engine';
import {
  getOperationAST,
  GraphQLError,
  OperationTypeNode,
  validate,
  type DocumentNode,
  type ExecutionArgs,
} from 'graphql';
import { makeServer, type Server, type SubscribePayload } from 'graphql-ws';
import { VALIDATION } from '../limits/query-limiter';
import type { HttpContext } from '../limits/request-context';
import type { RequestLimiter } from '../limits/request-limiter';
import { TimeSliceScheduler } from '../limits/time-slice-scheduler';

/** Who is on a socket. The context is a stranger's until the connection parameters come. */
export interface Peer {
  context: HttpContext;
}

/** The graphql-ws protocol, with the limits and the errors that HTTP has. */
export function socketProtocol(limiter: RequestLimiter): Server<Peer> {
  const { schema } = limiter;
  const running = new WeakMap<SubscribePayload, () => void>();
  const valid = new WeakSet<DocumentNode>();

  async function prepare(
    context: HttpContext,
    payload: SubscribePayload,
  ): Promise<ExecutionArgs | readonly GraphQLError[]> {
    const { query, variables, operationName } = payload;
    await limiter.quotas.countRequests(context);
    const document = await limiter.checkOperation(context, query, variables);
    const errors = valid.has(document) ? [] : validate(schema, document, undefined, VALIDATION);
    if (errors.length) return errors;
    valid.add(document);

    const operation = getOperationAST(document, operationName)?.operation;
    if (!operation) return [new GraphQLError(NO_OPERATION)];
    const subscribing = operation === OperationTypeNode.SUBSCRIPTION;
    running.set(payload, subscribing ? limiter.quotas.openSubscription(context) : limiter.inFlight.accept());
    return { schema, document, operationName, variableValues: variables, contextValue: context };
  }

  return makeServer<Record<string, unknown>, Peer>({
    // What is thrown here would close the socket, and with it every other subscription.
    async onSubscribe({ extra: { context } }, _id, payload) {
      try {
        return await prepare({ ...context, scheduler: new TimeSliceScheduler() }, payload);
      } catch (error) {
        limiter.metrics.turnedAway.inc();
        return [refusalOf(error, context.language)];
      }
    },
    execute: executeWithLimits,
    subscribe: subscribeWithLimits,
    onNext: (_connection, _id, _payload, _args, result) => formatResult(result),
    onError: (_connection, _id, _payload, errors) => errors.map((error) => formatError(error.toJSON())),
    onComplete: (_connection, _id, payload) => running.get(payload)?.(),
  });
}
