import type { ApolloServerOptions, ApolloServerPlugin, GraphQLRequestListener } from '@apollo/server';
import { executeWithLimits, formatResult, NO_OPERATION, type RequestContext } from '@debrief/engine';
import { GraphQLError, OperationTypeNode, type DocumentNode } from 'graphql';
import { LRUCache } from 'lru-cache';
import { CACHED_CHARACTERS } from '../limits/query-limiter';
import { TimeSliceScheduler } from '../limits/time-slice-scheduler';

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

  /** Apollo's own execution cannot be abandoned midway. */
  async responseForOperation({ schema, document, contextValue, request: { operationName, variables }, response }) {
    const result = await executeWithLimits({
      schema,
      document,
      operationName,
      variableValues: variables,
      contextValue: { ...contextValue, scheduler: new TimeSliceScheduler() },
    });
    return {
      http: { ...response.http, status: 'data' in result ? 200 : 400 },
      body: { kind: 'single', singleResult: formatResult(result) },
    };
  },
};

export const executionPlugin: ApolloServerPlugin<RequestContext> = { requestDidStart: async () => listener };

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
