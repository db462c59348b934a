import {
  contextFrom,
  EngineModule,
  executeWithLimits,
  formatResult,
  subscribeWithLimits,
  type Ports,
} from '@debrief/engine';
import type { EventStore } from '@debrief/event-store';
import { parseStoredJson, Projector } from '@debrief/journal';
import type { INestApplicationContext } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import {
  GraphQLError,
  parse,
  validate,
  type DocumentNode,
  type ExecutionArgs,
  type ExecutionResult,
  type GraphQLSchema,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import { MemoryDatabase, sqlite } from '../ports/memory-database';
import type { HostReply, HostRequest, Operation } from '../protocol';
import { deleteImage, loadImage, saveImage } from './images';

/** So many records are projected again in about a tenth of a second. */
const RECORDS_WORTH_AN_IMAGE = 200;
const QUERIES_KEPT = 200;

/** The projections start from the image that was last saved under the name of the `log`, if one is given. */
export async function browserPorts(
  kind: Ports['kind'],
  store: EventStore,
  log?: string,
): Promise<Ports & { readonly projections: MemoryDatabase }> {
  const projections = log
    ? new MemoryDatabase(await sqlite, await loadImage(log), () => void deleteImage(log))
    : new MemoryDatabase(await sqlite);
  return { kind, store, projections, version: import.meta.env.VERSION };
}

/** The engine on one log, with no server around it. */
export class Engine {
  private readonly schema: GraphQLSchema;
  private readonly documents = new LRUCache<string, DocumentNode>({ max: QUERIES_KEPT });
  private projectedAtImage = 0;

  static async start(kind: Ports['kind'], log: string, store: EventStore): Promise<Engine> {
    const ports = await browserPorts(kind, store, log);
    const options = { logger: false, abortOnError: false } as const;
    return new Engine(
      await NestFactory.createApplicationContext(EngineModule.forHost(ports), options),
      log,
      ports.projections,
    );
  }

  private constructor(
    readonly app: INestApplicationContext,
    private readonly log: string,
    private readonly projections: MemoryDatabase,
  ) {
    this.schema = app.get(GraphQLSchemaHost).schema;
  }

  async execute(request: HostRequest): Promise<HostReply> {
    const args = this.argsOf(request);
    return replyOf('errors' in args ? args : await executeWithLimits(args));
  }

  async subscribe(request: HostRequest): ReturnType<typeof subscribeWithLimits> {
    const args = this.argsOf(request);
    return 'errors' in args ? args : subscribeWithLimits(args);
  }

  /** Does nothing until enough has been projected to make it worth the while. */
  async saveImage(): Promise<void> {
    const { projections, readModel } = this.app.get(Projector);
    if (projections.count - this.projectedAtImage < RECORDS_WORTH_AN_IMAGE) return;
    this.projectedAtImage = projections.count;
    readModel.save();
    const image = this.projections.image();
    if (image) await saveImage(this.log, image);
  }

  private argsOf({ headers, body }: HostRequest): ExecutionArgs | { errors: readonly GraphQLError[] } {
    const { schema, documents } = this;
    const { query, variables, operationName } = parseStoredJson<Operation>(typeof body === 'string' ? body : '{}');
    try {
      const document = documents.get(query) ?? parse(query);
      const errors = documents.has(query) ? [] : validate(schema, document);
      if (errors.length) return { errors };
      documents.set(query, document);
      return { schema, document, operationName, variableValues: variables, contextValue: contextFrom(headers) };
    } catch (error) {
      if (error instanceof GraphQLError) return { errors: [error] };
      throw error;
    }
  }
}

export function replyOf(result: ExecutionResult): HostReply & { readonly body: string } {
  return { status: 'data' in result ? 200 : 400, body: JSON.stringify(formatResult(result)) };
}
