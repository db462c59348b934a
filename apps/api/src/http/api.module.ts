import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { EngineModule, formatError, type Ports } from '@debrief/engine';
import { ApolloDriver, type ApolloDriverConfig } from '@nestjs/apollo';
import { Module, type DynamicModule } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { VALIDATION } from '../limits/query-limiter';
import { QuotaGuard, QuotaOptions, Quotas } from '../limits/quotas';
import { contextOf } from '../limits/request-context';
import { log } from '../ports/log';
import { documentStore, executionPlugin } from './apollo';

/** The engine behind Apollo, with this host's quotas. */
@Module({ providers: [Quotas, { provide: APP_GUARD, useClass: QuotaGuard }] })
export class ApiModule {
  static forRoot(ports: Ports, quotas: QuotaOptions): DynamicModule {
    const apollo: ApolloDriverConfig = {
      driver: ApolloDriver,
      context: contextOf,
      documentStore: documentStore(),
      formatError,
      includeStacktraceInErrorResponses: false,
      introspection: true,
      logger: log,
      // Apollo's own landing page loads from another host.
      playground: false,
      plugins: [ApolloServerPluginCacheControlDisabled(), ApolloServerPluginUsageReportingDisabled(), executionPlugin],
      validationOptions: VALIDATION,
    };
    return {
      module: ApiModule,
      imports: [EngineModule.forHost(ports, apollo)],
      providers: [{ provide: QuotaOptions, useValue: quotas }],
    };
  }
}
