import { type RequestContext } from '@debrief/engine';
import { Projector } from '@debrief/journal';
import type { INestApplicationContext } from '@nestjs/common';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import type { DocumentNode, GraphQLSchema } from 'graphql';
import { UnsentReplies } from './unsent-replies';
import { Quotas } from './quotas';
import { QueryLimiter, screenVariables } from './query-limiter';
import { InFlight } from '../monitoring/in-flight';
import { Metrics } from '../monitoring/metrics';

/** What every request passes, over HTTP or WebSocket. */
export class RequestLimiter {
  readonly inFlight = new InFlight();
  readonly unsentReplies = new UnsentReplies();
  readonly quotas: Quotas;
  readonly metrics = new Metrics();
  private readonly host: GraphQLSchemaHost;
  private queries: QueryLimiter | undefined;

  constructor(app: INestApplicationContext) {
    this.quotas = app.get(Quotas);
    this.host = app.get(GraphQLSchemaHost);
    const { projections } = app.get(Projector);
    this.metrics.follow('projected_records', 'Records projected since the start.', () => projections.count);
    this.metrics.follow('in_flight', 'Requests and commands being served.', () => this.inFlight.size);
    this.metrics.follow('sockets', 'Open WebSockets.', () => this.quotas.sockets.total);
    this.metrics.follow('subscriptions', 'Open subscriptions.', () => this.quotas.subscriptions.total);
    this.metrics.follow(
      'unsent_bytes',
      'Replies that their clients have not yet taken.',
      () => this.unsentReplies.bytes,
    );
  }

  /** Exists once the application is initialised. */
  get schema(): GraphQLSchema {
    return this.host.schema;
  }

  /** Throws unless the operation is within the limits. Each command after its first counts as one more request. */
  screen(context: RequestContext, query: string, variables: unknown): DocumentNode {
    screenVariables(variables);
    const { document, shape } = (this.queries ??= new QueryLimiter(this.schema)).query(query);
    this.quotas.countRequests(context, shape.commands - 1);
    return document;
  }
}
