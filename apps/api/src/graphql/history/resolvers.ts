import { AmendmentPreviewResolver, AmendmentStepResolver } from './amendment.resolver';
import { CertificateResolver } from './certificate.resolver';
import { BranchResolver, ComparisonResolver, ReplayResolver } from './replay.resolver';
import { FilterChoicesResolver, SquadHistoryResolver, StatisticsResolver } from './statistics.resolver';
import { VerdictChangeResolver } from './verdicts.resolver';

export const historyResolvers = [
  ReplayResolver,
  ComparisonResolver,
  BranchResolver,
  AmendmentPreviewResolver,
  AmendmentStepResolver,
  VerdictChangeResolver,
  CertificateResolver,
  SquadHistoryResolver,
  StatisticsResolver,
  FilterChoicesResolver,
];
