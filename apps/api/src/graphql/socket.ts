import type { ApolloServerPlugin, GraphQLRequestListener } from '@apollo/server';
import { GraphQLError, OperationTypeNode, parse } from 'graphql';
import type { ServerOptions } from 'graphql-ws';
import { formatError } from './errors';

/** Makes errors over WebSocket look as they do over HTTP. Nest hands these to graphql-ws as they are. */
export const socketOptions: Pick<ServerOptions, 'onSubscribe' | 'onError'> = {
  // Left to graphql-ws, a syntax error would close the socket, and with it every other subscription.
  onSubscribe(_context, _id, { query }) {
    try {
      parse(query);
      return undefined;
    } catch (error) {
      if (error instanceof GraphQLError) return [error];
      throw error;
    }
  },
  onError: (_context, _id, _payload, errors) => errors.map((error) => formatError(error.toJSON())),
};

const refuseSubscription: GraphQLRequestListener<object> = {
  async didResolveOperation({ operation }) {
    if (operation?.operation !== OperationTypeNode.SUBSCRIPTION) return;
    throw new GraphQLError('A subscription needs a WebSocket. Connect to this address with graphql-ws.', {
      extensions: { http: { status: 400 } },
    });
  },
};

/** Apollo would run a subscription sent over HTTP as a query, and the result would look like a fault of ours. */
export const subscriptionsNeedSocket: ApolloServerPlugin = { requestDidStart: async () => refuseSubscription };
