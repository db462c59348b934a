import { execute, getOperationAST, GraphQLError, OperationTypeNode, subscribe, validate } from 'graphql';
import type { DocumentNode, ExecutionArgs, ExecutionResult } from 'graphql';
import { makeServer, type Server, type SubscribePayload } from 'graphql-ws';
import type { Gate } from '../http/gate';
import { Meter } from '../limits/meter';
import type { RequestContext } from './context';
import { formatError, graphQLErrorOf, NO_OPERATION, refusalOf } from './errors';

/** Who is on a socket. The context is a stranger's until the connection parameters come. */
export interface Peer {
  context: RequestContext;
  introduce(parameters: Readonly<Record<string, unknown>>): void;
}

/** The graphql-ws protocol, with the limits and the errors that HTTP has. */
export function socketProtocol(gate: Gate): Server<Peer> {
  const { schema } = gate;
  const running = new WeakMap<SubscribePayload, () => void>();
  const valid = new WeakSet<DocumentNode>();

  function admit(context: RequestContext, payload: SubscribePayload): ExecutionArgs | readonly GraphQLError[] {
    const { query, variables, operationName } = payload;
    gate.quotas.countRequests(context);
    const document = gate.screen(context, query, variables);
    const errors = valid.has(document) ? [] : validate(schema, document);
    if (errors.length) return errors;
    valid.add(document);

    const operation = getOperationAST(document, operationName)?.operation;
    if (!operation) return [new GraphQLError(NO_OPERATION)];
    const subscribing = operation === OperationTypeNode.SUBSCRIPTION;
    running.set(payload, subscribing ? gate.quotas.openSubscription(context) : gate.inFlight.accept());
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
        gate.metrics.turnedAway.inc();
        return [refusalOf(error, context.language)];
      }
    },
    execute(args) {
      const writes = getOperationAST(args.document, args.operationName)?.operation === OperationTypeNode.MUTATION;
      return metered(
        args,
        writes,
        async () => execute(args),
        (result) => result,
      );
    },
    subscribe: async (args) => {
      const pushes = await subscribe(args);
      return Symbol.asyncIterator in pushes ? meteredPushes(args, pushes) : pushes;
    },
    onNext: (_connection, _id, _payload, _args, { errors, ...result }) =>
      errors && { ...result, errors: errors.map((error) => formatError(error.toJSON())) },
    onError: (_connection, _id, _payload, errors) => errors.map((error) => formatError(error.toJSON())),
    onComplete: (_connection, _id, payload) => running.get(payload)?.(),
  });
}

async function metered<Result>(
  { contextValue }: ExecutionArgs,
  writes: boolean,
  run: () => Promise<Result>,
  refused: (result: ExecutionResult) => Result | Promise<Result>,
): Promise<Result> {
  if (!isContext(contextValue)) throw new TypeError('An operation has no context.');
  const meter = (contextValue.meter = new Meter(writes));
  const result = await run().finally(() => meter.close());
  return meter.overrun
    ? refused({ data: null, errors: [graphQLErrorOf(meter.overrun, contextValue.language)] })
    : result;
}

function isContext(value: unknown): value is RequestContext {
  return typeof value === 'object' && value !== null && 'request' in value;
}

/** Each push has the whole limit to itself, and one that passes it is the last. */
function meteredPushes(
  args: ExecutionArgs,
  pushes: AsyncGenerator<ExecutionResult, void, void>,
): AsyncIterableIterator<ExecutionResult> {
  const last = async (value: ExecutionResult): Promise<IteratorResult<ExecutionResult, void>> => {
    await pushes.return();
    return { done: false, value };
  };
  return {
    next: () => metered(args, false, () => pushes.next(), last),
    return: () => pushes.return(),
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
