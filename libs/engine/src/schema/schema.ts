import { NestFactory } from '@nestjs/core';
import { GraphQLSchemaBuilderModule, GraphQLSchemaFactory } from '@nestjs/graphql';
import { lexicographicSortSchema, printSchema } from 'graphql';
import { CampaignResolver } from './campaigns/campaign.resolver';
import { CampaignDamageResolver, SquadDamageResolver } from './campaigns/damage.resolver';
import { MomentResolver } from './campaigns/moment.resolver';
import { TimeTravelResolver } from './campaigns/time-travel.resolver';
import { AuditResolver } from './challenges/audit.resolver';
import { ProgressResolver, SheetResolver } from './challenges/progress.resolver';
import { historyResolvers } from './history/resolvers';
import { mandalorianResolvers } from './mandalorian/resolvers';
import { MandalorianStateModel } from './mandalorian/state.model';
import { PaperSheetResolver, PaperSheetStateModel } from './paper/paper-sheet.resolver';
import { ReferenceResolver } from './reference/reference.resolver';
import { MembershipResolver } from './squads/membership.resolver';
import { MemberResolver, SquadResolver } from './squads/squad.resolver';
import { SuggestionsResolver } from './suggestions/suggestions.resolver';
import { SubscriptionsResolver } from './subscriptions.resolver';
import { ImportResolver } from './transfer/import.resolver';
import { vSabotageResolvers } from './v-sabotage/resolvers';
import { VSabotageStateModel } from './v-sabotage/state.model';

export const resolvers = [
  SquadResolver,
  MemberResolver,
  MembershipResolver,
  SheetResolver,
  SuggestionsResolver,
  ReferenceResolver,
  PaperSheetResolver,
  ProgressResolver,
  AuditResolver,
  CampaignResolver,
  CampaignDamageResolver,
  SquadDamageResolver,
  MomentResolver,
  TimeTravelResolver,
  SubscriptionsResolver,
  ImportResolver,
  ...vSabotageResolvers,
  ...mandalorianResolvers,
  ...historyResolvers,
];

/** The state types, which no field names. */
export const orphanedTypes = [VSabotageStateModel, MandalorianStateModel, PaperSheetStateModel];

/** The text of schema.graphql. */
export async function schemaText(): Promise<string> {
  const app = await NestFactory.createApplicationContext(GraphQLSchemaBuilderModule, { logger: false });
  const schema = await app.get(GraphQLSchemaFactory).create(resolvers, { orphanedTypes });
  return `${printSchema(lexicographicSortSchema(schema))}\n`;
}
