import type { ApolloServerOptions, ApolloServerPlugin, GraphQLRequestListener } from '@apollo/server';
import { GraphQLError, OperationTypeNode, type DocumentNode } from 'graphql';
import { LRUCache } from 'lru-cache';
import { Meter } from '../limits/meter';
import { CACHED_CHARACTERS } from '../limits/screen';
import type { RequestContext } from './context';
import { graphQLErrorOf, NO_OPERATION } from './errors';

function malformed(message: string): GraphQLError {
  return new GraphQLError(message, { extensions: { http: { status: 400 } } });
}

const listener: GraphQLRequestListener<RequestContext> = {
  async didResolveOperation({ operation }) {
    if (!operation) throw malformed(NO_OPERATION);
    // Apollo would run it as a query, and the result would look like a fault of ours.
    if (operation.operation === OperationTypeNode.SUBSCRIPTION) {
      throw malformed('A subscription needs a WebSocket. Connect to this address with graphql-ws.');
    }
  },

  async executionDidStart({ contextValue, operation }) {
    const meter = new Meter(operation.operation === OperationTypeNode.MUTATION);
    contextValue.meter = meter;
    return { executionDidEnd: async () => meter.close() };
  },

  async willSendResponse({ contextValue: { meter, language }, response }) {
    if (!meter?.overrun) return;
    const errors = [graphQLErrorOf(meter.overrun, language).toJSON()];
    response.body = { kind: 'single', singleResult: { data: null, errors } };
  },
};

export const overHttp: ApolloServerPlugin<RequestContext> = { requestDidStart: async () => listener };

/** Apollo's own store does not count a query's comments, though it keeps them. */
export function documentStore(): ApolloServerOptions<RequestContext>['documentStore'] {
  const documents = new LRUCache<string, DocumentNode>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: ({ loc }) => loc?.source.body.length ?? 1,
  });
  return {
    get: async (key) => documents.get(key),
    set: async (key, document) => void documents.set(key, document),
    delete: async (key) => documents.delete(key),
  };
}
