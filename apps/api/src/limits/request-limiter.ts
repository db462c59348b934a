import { Projector } from '@debrief/journal';
import type { INestApplicationContext } from '@nestjs/common';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import type { DocumentNode, GraphQLSchema } from 'graphql';
import { InFlight } from '../monitoring/in-flight';
import { Metrics } from '../monitoring/metrics';
import { QueryLimiter, checkVariables } from './query-limiter';
import { Quotas } from './quotas';
import type { HttpContext } from './request-context';
import { UnsentReplies } from './unsent-replies';

/** The limits that HTTP and WebSocket share, and the metrics that report them. */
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
    const { metrics, quotas, inFlight, unsentReplies } = this;
    metrics.follow('projected_records', 'Records projected since the start.', () => projections.count);
    metrics.follow('in_flight', 'Requests and commands being served.', () => inFlight.size);
    metrics.follow('sockets', 'Open WebSockets.', () => quotas.sockets.total);
    metrics.follow('subscriptions', 'Open subscriptions.', () => quotas.subscriptions.total);
    metrics.follow('unsent_bytes', 'Replies that their clients have not yet taken.', () => unsentReplies.total);
  }

  /** Exists once the application is initialised. */
  get schema(): GraphQLSchema {
    return this.host.schema;
  }

  /** Throws unless the operation is within the limits. Each command after its first counts as one more request. */
  async checkOperation(context: HttpContext, query: string, variables: unknown): Promise<DocumentNode> {
    checkVariables(variables);
    const { document, commands } = (this.queries ??= new QueryLimiter(this.schema)).check(query);
    await this.quotas.countRequests(context, commands - 1);
    return document;
  }
}
