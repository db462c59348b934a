import { AmendmentPreviewResolver, AmendmentStepResolver } from './amendment.resolver';
import { CertificateResolver } from './certificate.resolver';
import { BranchResolver, ComparisonResolver, ReplayResolver } from './replay.resolver';
import { FilterChoicesResolver, SquadSearchResolver } from './search.resolver';
import { SquadStatisticsResolver, StatisticsResolver } from './statistics.resolver';
import { VerdictChangeResolver } from './verdicts.resolver';

export const historyResolvers = [
  ReplayResolver,
  ComparisonResolver,
  BranchResolver,
  AmendmentPreviewResolver,
  AmendmentStepResolver,
  VerdictChangeResolver,
  CertificateResolver,
  SquadSearchResolver,
  SquadStatisticsResolver,
  StatisticsResolver,
  FilterChoicesResolver,
];
