import { CampaignsModule } from '@debrief/campaigns';
import { Games } from '@debrief/game';
import { ChangeNotifier, Directory, Journal, Projector, ReadModel } from '@debrief/journal';
import { platform } from '@debrief/platform';
import { Host, SquadsModule } from '@debrief/squads';
import { Module, type DynamicModule, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, APP_PIPE } from '@nestjs/core';
import { CqrsModule } from '@nestjs/cqrs';
import {
  AbstractGraphQLDriver,
  GraphQLModule,
  GraphQLSchemaBuilderModule,
  GraphQLSchemaFactory,
  type GqlModuleOptions,
} from '@nestjs/graphql';
import type { GraphQLSchema } from 'graphql';
import { CreateDemoSquadHandler } from './demo/create-demo-squad';
import { SquadArrival } from './files/squad-arrival';
import { SquadFiles } from './files/squad-files';
import { games } from './games';
import { attachResolvers } from './graphql/attach-resolvers';
import { TokenGuard } from './graphql/authentication';
import { runCommandsOnce } from './graphql/commands-once';
import { FailureFilter } from './graphql/errors';
import { InputPipe } from './graphql/input-pipe';
import { translateFields } from './graphql/translated-fields';
import { countFieldCosts } from './limits/field-costs';
import { Ports } from './ports';
import { CampaignLookup } from './schema/campaigns/campaign-lookup';
import { ChallengeLookup } from './schema/challenges/challenge-lookup';
import { resolveNamedTypes } from './schema/named.model';
import { orphanedTypes, resolvers } from './schema/schema';
import { SquadLookup } from './schema/squads/squad-lookup';

/** Raise it when what a projection writes changes. Each squad is then projected again when it is next asked for. */
const PROJECTIONS_VERSION = 11;

/** For a host without HTTP, which executes the schema itself. */
class NoServerDriver extends AbstractGraphQLDriver {
  start = (): Promise<void> => Promise.resolve();
  stop = (): Promise<void> => Promise.resolve();
}

/** All of Debrief that is the same on every host. */
@Module({ imports: [CqrsModule.forRoot(), SquadsModule, CampaignsModule], providers: [SquadArrival, SquadFiles] })
export class EngineModule implements OnApplicationBootstrap, OnApplicationShutdown {
  /** Once the application is initialised, its `GraphQLSchemaHost` has the schema, ready to execute. */
  static forHost(ports: Ports, server: GqlModuleOptions = { driver: NoServerDriver }): DynamicModule {
    const base = EngineModule.withoutGraphQL(ports);
    // With no `fieldResolverEnhancers`, Nest calls a field's resolver directly if its parameters have no decorators.
    const graphQL = GraphQLModule.forRootAsync({
      driver: server.driver,
      imports: [GraphQLSchemaBuilderModule],
      inject: [GraphQLSchemaFactory],
      async useFactory(factory: GraphQLSchemaFactory): Promise<GqlModuleOptions> {
        // `npm run schema` and its test do check it.
        const schema = await factory.create(resolvers, { orphanedTypes, skipCheck: true });
        return {
          ...server,
          schema,
          transformResolvers(found) {
            for (const each of [found].flat()) attachResolvers(schema, each);
            return found;
          },
          transformSchema: () => finishSchema(schema, ports),
        };
      },
    });
    return {
      ...base,
      imports: [graphQL],
      providers: [
        ...(base.providers ?? []),
        ...resolvers,
        CampaignLookup,
        ChallengeLookup,
        SquadLookup,
        CreateDemoSquadHandler,
        { provide: APP_GUARD, useClass: TokenGuard },
        { provide: APP_FILTER, useClass: FailureFilter },
        { provide: APP_PIPE, useClass: InputPipe },
      ],
    };
  }

  /** The handlers and projections alone, which start sooner. */
  static withoutGraphQL(ports: Ports): DynamicModule {
    const rules = games.all.map(({ id, rulesVersion }) => [id, rulesVersion]);
    const version = JSON.stringify([PROJECTIONS_VERSION, ports.version, rules]);
    const projector = new Projector(ports.store, new ReadModel(ports.projections), version, platform.log.warn);
    const providers = [
      { provide: Ports, useValue: ports },
      { provide: Host, useValue: { kind: ports.kind ?? 'server' } },
      { provide: Games, useValue: games },
      { provide: Projector, useValue: projector },
      { provide: Journal, useValue: new Journal(projector) },
      { provide: ReadModel, useValue: projector.readModel },
      { provide: Directory, useValue: projector.directory },
      { provide: ChangeNotifier, useValue: projector.changes },
    ];
    return { module: EngineModule, global: true, providers, exports: providers };
  }

  constructor(
    private readonly ports: Ports,
    private readonly projector: Projector,
  ) {}

  /** Brings the directory up to date. Squads are projected later, on demand. */
  async onApplicationBootstrap(): Promise<void> {
    const { projector, ports } = this;
    await projector.start();
    const end = await ports.store.lastPosition();
    const reading = projector.catchUp(end);
    await (ports.showProgress?.(() => projector.position / (end ?? 1), reading) ?? reading);
    await projector.refuseNewerLog();
  }

  onApplicationShutdown(): void {
    this.projector.stop();
    this.projector.readModel.close();
  }
}

function finishSchema(schema: GraphQLSchema, { watchCommands }: Ports): GraphQLSchema {
  resolveNamedTypes(schema);
  translateFields(schema);
  watchCommands?.(schema);
  runCommandsOnce(schema);
  countFieldCosts(schema);
  return schema;
}
