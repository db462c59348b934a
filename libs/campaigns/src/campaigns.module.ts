import { SquadsModule } from '@debrief/squads';
import { Module } from '@nestjs/common';
import { PlaySelector } from './breakdown/play-selector';
import { FeatFinder } from './certificates/feat-finder';
import { SigningKeys } from './certificates/signing-keys';
import * as handlers from './handlers';
import { ExportLists } from './play-log/export-lists';
import { ImportedPlayRows } from './play-log/imported-play-rows';
import { KnownPlays } from './play-log/known-plays';
import { SquadPlays } from './play-log/squad-plays';
import { ActionDecider } from './play/action-decider';
import { Seeds } from './play/seeds';
import { BreakdownRows } from './projections/breakdown-rows';
import { CampaignRows } from './projections/campaign-rows';
import { CampaignsProjection } from './projections/campaigns.projection';
import { DraftRows } from './projections/draft-rows';
import { LineChangeRows } from './projections/line-change-rows';
import { LineRows } from './projections/line-rows';
import { MomentRows } from './projections/moment-rows';
import { PlayCounter } from './projections/play-counter';
import { PlayDetailsRows } from './projections/play-details-rows';
import { RecordedActionLoader } from './projections/recorded-action-loader';
import { StateLoader } from './projections/state-loader';
import { StatisticsRows } from './projections/statistics-rows';
import { CampaignReader } from './queries/campaign-reader';
import { MomentDescriber } from './queries/moment-describer';
import { SharedViews } from './queries/shared-views';
import { AmendmentRunner } from './time-travel/amendment-runner';
import { SquadTransfer } from './transfer/squad-transfer';
import { BatchAppender } from './writing/batch-appender';
import { CampaignWriter } from './writing/campaign-writer';

@Module({
  imports: [SquadsModule],
  providers: [
    CampaignRows,
    DraftRows,
    LineRows,
    LineChangeRows,
    StatisticsRows,
    PlayCounter,
    BreakdownRows,
    PlaySelector,
    MomentRows,
    PlayDetailsRows,
    StateLoader,
    CampaignsProjection,
    CampaignReader,
    CampaignWriter,
    BatchAppender,
    ActionDecider,
    Seeds,
    MomentDescriber,
    SharedViews,
    RecordedActionLoader,
    AmendmentRunner,
    SigningKeys,
    FeatFinder,
    KnownPlays,
    ImportedPlayRows,
    SquadPlays,
    ExportLists,
    SquadTransfer,
    ...Object.values(handlers),
  ],
  exports: [ExportLists, SquadPlays, SquadTransfer],
})
export class CampaignsModule {}
