import { GraphQLError, parse } from 'graphql';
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
