import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { ApolloDriver, type ApolloDriverConfig } from '@nestjs/apollo';
import { Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, APP_PIPE } from '@nestjs/core';
import { GraphQLModule } from '@nestjs/graphql';
import { CreateDemoSquadHandler } from '../demo/create-demo-squad';
import { Addresses } from '../http/addresses';
import { Quotas } from '../limits/quotas';
import { VALIDATION } from '../limits/screen';
import { log } from '../log';
import { TokenGuard } from './authentication';
import { CampaignLookup } from './campaigns/campaign-lookup';
import { GameDesk } from './play/game-desk';
import { ChallengeLookup } from './challenges/challenge-lookup';
import { contextOf } from './context';
import { FailureFilter, formatError } from './errors';
import { InputPipe } from './input-pipe';
import { documentStore, overHttp } from './over-http';
import { orphanedTypes, resolvers } from './schema';
import { SquadLookup } from './squads/squad-lookup';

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
      plugins: [ApolloServerPluginCacheControlDisabled(), ApolloServerPluginUsageReportingDisabled(), overHttp],
      validationOptions: VALIDATION,
    }),
  ],
  providers: [
    ...resolvers,
    Addresses,
    Quotas,
    CampaignLookup,
    ChallengeLookup,
    GameDesk,
    SquadLookup,
    CreateDemoSquadHandler,
    { provide: APP_GUARD, useClass: TokenGuard },
    { provide: APP_FILTER, useClass: FailureFilter },
    { provide: APP_PIPE, useClass: InputPipe },
  ],
})
export class ApiModule {}
