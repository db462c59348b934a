import { NestFactory } from '@nestjs/core';
import { GraphQLSchemaBuilderModule, GraphQLSchemaFactory } from '@nestjs/graphql';
import { lexicographicSortSchema, printSchema } from 'graphql';
import { AmendmentPreviewResolver, AmendmentStepResolver } from './amendments/amendment.resolver';
import { boxResolvers } from './box/box.resolver';
import { CampaignResolver } from './campaigns/campaign.resolver';
import { FilingResolver } from './campaigns/filing.resolver';
import { MomentResolver } from './campaigns/moment.resolver';
import { TimeTravelResolver } from './campaigns/time-travel.resolver';
import { AttemptResolver } from './challenges/attempt.resolver';
import { AuditResolver } from './challenges/audit.resolver';
import { CertificateResolver } from './challenges/certificate.resolver';
import { ProgressResolver, SquadChallengesResolver } from './challenges/progress.resolver';
import { VerdictChangeResolver } from './challenges/verdict-change.resolver';
import { MomentEventsResolver } from './history/events.resolver';
import { FeatResolver } from './feats/feat.resolver';
import { PublicLinkResolver } from './feats/public-link.resolver';
import { BranchResolver, ComparisonResolver, ReplayResolver } from './history/replay.resolver';
import { FilterChoicesResolver, SquadSearchResolver } from './history/search.resolver';
import { mandalorianResolvers } from './mandalorian/resolvers';
import { MandalorianStateModel } from './mandalorian/state.model';
import { PaperSheetResolver, PaperSheetStateModel } from './paper-sheet/paper-sheet.resolver';
import { ImportedPlaysResolver } from './play-log/imported-plays.resolver';
import { IncompletePlayStateModel } from './play-log/import.model';
import { ImportResolver } from './play-log/import.resolver';
import { PlayDetailsResolver } from './play-log/play.resolver';
import { ReferenceResolver } from './reference/reference.resolver';
import { ReportResolver } from './reports/report.resolver';
import { DeletionResolver } from './squads/deletion.resolver';
import { MemberResolver } from './squads/member.resolver';
import { MembershipResolver } from './squads/membership.resolver';
import { SquadResolver } from './squads/squad.resolver';
import { BreakdownResolver, MeasuresResolver } from './statistics/breakdown.resolver';
import { SquadStatisticsResolver, StatisticsResolver } from './statistics/statistics.resolver';
import { SubscriptionsResolver } from './subscriptions.resolver';
import { SuggestionsResolver } from './suggestions/suggestions.resolver';
import { vSabotageResolvers } from './v-sabotage/resolvers';
import { VSabotageStateModel } from './v-sabotage/state.model';

export { boxFileSchemaText } from './box/file-schema';

export const resolvers = [
  SquadResolver,
  MemberResolver,
  MembershipResolver,
  SquadChallengesResolver,
  DeletionResolver,
  SuggestionsResolver,
  ReferenceResolver,
  PaperSheetResolver,
  ProgressResolver,
  AttemptResolver,
  ReportResolver,
  AuditResolver,
  CampaignResolver,
  MomentResolver,
  MomentEventsResolver,
  TimeTravelResolver,
  FilingResolver,
  SubscriptionsResolver,
  ImportResolver,
  ImportedPlaysResolver,
  PlayDetailsResolver,
  ...boxResolvers,
  ...vSabotageResolvers,
  ...mandalorianResolvers,
  ReplayResolver,
  ComparisonResolver,
  BranchResolver,
  AmendmentPreviewResolver,
  AmendmentStepResolver,
  VerdictChangeResolver,
  CertificateResolver,
  FeatResolver,
  PublicLinkResolver,
  SquadSearchResolver,
  BreakdownResolver,
  MeasuresResolver,
  SquadStatisticsResolver,
  StatisticsResolver,
  FilterChoicesResolver,
];

/** The state types, which no field names. */
export const orphanedTypes = [
  VSabotageStateModel,
  MandalorianStateModel,
  PaperSheetStateModel,
  IncompletePlayStateModel,
];

/** The text of schema.graphql. */
export async function schemaText(): Promise<string> {
  const app = await NestFactory.createApplicationContext(GraphQLSchemaBuilderModule, { logger: false });
  const schema = await app.get(GraphQLSchemaFactory).create(resolvers, { orphanedTypes });
  return `${printSchema(lexicographicSortSchema(schema))}\n`;
}
