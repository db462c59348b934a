import { SquadsModule } from '@debrief/squads';
import { Module } from '@nestjs/common';
import { CertifyHandler } from './certificates/certify';
import { SigningKeys } from './certificates/signing-keys';
import { GetPaperSheetHandler, TickPaperSheetHandler } from './paper-sheet/paper-sheet';
import { ExportLists } from './play-log/export-lists';
import { ImportPlaysHandler } from './play-log/import-plays';
import { KnownPlays } from './play-log/known-plays';
import { ActionDecider } from './play/action-decider';
import { ArchiveCampaignHandler } from './play/archive-campaign';
import { PlayActionHandler } from './play/play-action';
import { PreviewActionHandler } from './play/preview-action';
import { StartCampaignHandler } from './play/start-campaign';
import { CampaignRows } from './projections/campaign-rows';
import { CampaignsProjection } from './projections/campaigns.projection';
import { DraftRows } from './projections/draft-rows';
import { LineRows } from './projections/line-rows';
import { MomentRows } from './projections/moment-rows';
import { RecordedActionLoader } from './projections/recorded-action-loader';
import { StateLoader } from './projections/state-loader';
import { StatisticsRows } from './projections/statistics-rows';
import { CampaignReader } from './queries/campaign-reader';
import { CompareMomentsHandler } from './queries/compare-moments';
import { GetCampaignHandler, ListCampaignsHandler, ListDamageHandler } from './queries/get-campaigns';
import { GetMomentViewHandler } from './queries/get-moment-view';
import { GetStatisticsHandler } from './queries/get-statistics';
import { GetTimelineHandler } from './queries/get-timeline';
import { MomentDescriber } from './queries/moment-describer';
import { SuggestGamesHandler } from './queries/suggest-games';
import { SearchLineHandler } from './search/search-line';
import { SearchSquadHandler } from './search/search-squad';
import { AmendCampaignHandler } from './time-travel/amend-campaign';
import { AmendmentRunner } from './time-travel/amendment-runner';
import { ForkCampaignHandler } from './time-travel/fork-campaign';
import { MoveHeadHandler } from './time-travel/move-head';
import { PreviewAmendmentHandler } from './time-travel/preview-amendment';
import { SquadTransfer } from './transfer/squad-transfer';
import { BatchAppender } from './writing/batch-appender';
import { CampaignWriter } from './writing/campaign-writer';

@Module({
  imports: [SquadsModule],
  providers: [
    CampaignRows,
    DraftRows,
    LineRows,
    StatisticsRows,
    MomentRows,
    StateLoader,
    CampaignsProjection,
    CampaignReader,
    CampaignWriter,
    BatchAppender,
    ActionDecider,
    MomentDescriber,
    RecordedActionLoader,
    AmendmentRunner,
    SigningKeys,
    KnownPlays,
    ExportLists,
    SquadTransfer,
    ListDamageHandler,
    ImportPlaysHandler,
    CertifyHandler,
    StartCampaignHandler,
    PlayActionHandler,
    ArchiveCampaignHandler,
    MoveHeadHandler,
    PreviewActionHandler,
    GetCampaignHandler,
    ListCampaignsHandler,
    GetTimelineHandler,
    GetMomentViewHandler,
    GetStatisticsHandler,
    SearchLineHandler,
    SearchSquadHandler,
    CompareMomentsHandler,
    AmendCampaignHandler,
    ForkCampaignHandler,
    PreviewAmendmentHandler,
    SuggestGamesHandler,
    GetPaperSheetHandler,
    TickPaperSheetHandler,
  ],
})
export class CampaignsModule {}
