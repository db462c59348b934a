import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import {
  CampaignLookup,
  ChallengeLookup,
  contextOf,
  CreateDemoSquadHandler,
  FailureFilter,
  formatError,
  GameCommands,
  InputPipe,
  orphanedTypes,
  resolvers,
  SquadLookup,
  TokenGuard,
} from '@debrief/engine';
import { ApolloDriver, type ApolloDriverConfig } from '@nestjs/apollo';
import { Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, APP_PIPE } from '@nestjs/core';
import { GraphQLModule } from '@nestjs/graphql';
import { Addresses } from './addresses';
import { Quotas } from '../limits/quotas';
import { VALIDATION } from '../limits/query-limiter';
import { log } from '../operations/log';
import { documentStore, executionPlugin } from './apollo';

@Module({
  imports: [
    GraphQLModule.forRoot<ApolloDriverConfig>({
      driver: ApolloDriver,
      autoSchemaFile: true,
      buildSchemaOptions: { orphanedTypes },
      context: contextOf,
      documentStore: documentStore(),
      formatError,
      // With no `fieldResolverEnhancers`, Nest calls a field's resolver directly if its parameters have no decorators.
      includeStacktraceInErrorResponses: false,
      introspection: true,
      logger: log,
      // Apollo's own landing page loads from another host.
      playground: false,
      plugins: [ApolloServerPluginCacheControlDisabled(), ApolloServerPluginUsageReportingDisabled(), executionPlugin],
      validationOptions: VALIDATION,
    }),
  ],
  providers: [
    ...resolvers,
    Addresses,
    Quotas,
    CampaignLookup,
    ChallengeLookup,
    GameCommands,
    SquadLookup,
    CreateDemoSquadHandler,
    { provide: APP_GUARD, useClass: TokenGuard },
    { provide: APP_FILTER, useClass: FailureFilter },
    { provide: APP_PIPE, useClass: InputPipe },
  ],
})
export class ApiModule {}
