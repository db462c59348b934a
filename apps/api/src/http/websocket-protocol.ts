import {
  executeWithLimits,
  formatError,
  formatResult,
  NO_OPERATION,
  refusalOf,
  subscribeWithLimits,
  type RequestContext,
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
import type { RequestLimiter } from '../limits/request-limiter';
import { VALIDATION } from '../limits/query-limiter';

/** Who is on a socket. The context is a stranger's until the connection parameters come. */
export interface Peer {
  context: RequestContext;
  introduce(parameters: Readonly<Record<string, unknown>>): void;
}

/** The graphql-ws protocol, with the limits and the errors that HTTP has. */
export function socketProtocol(limiter: RequestLimiter): Server<Peer> {
  const { schema } = limiter;
  const running = new WeakMap<SubscribePayload, () => void>();
  const valid = new WeakSet<DocumentNode>();

  function admit(context: RequestContext, payload: SubscribePayload): ExecutionArgs | readonly GraphQLError[] {
    const { query, variables, operationName } = payload;
    limiter.quotas.countRequests(context);
    const document = limiter.screen(context, query, variables);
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
    onConnect(connection) {
      connection.extra.introduce(connection.connectionParams ?? {});
      // They could be as large as a message, and would be kept for as long as the socket.
      Object.assign(connection, { connectionParams: undefined });
    },
    // What is thrown here would close the socket, and with it every other subscription.
    onSubscribe({ extra: { context } }, _id, payload) {
      try {
        return admit({ ...context }, payload);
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
