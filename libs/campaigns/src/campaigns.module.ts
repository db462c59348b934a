import { SquadsModule } from '@debrief/squads';
import { Module } from '@nestjs/common';
import { CampaignWriter } from './campaign-writer';
import { CertifyHandler } from './certificates/certify';
import { Signer } from './certificates/signer';
import { GetStatisticsHandler } from './history/get-statistics';
import { SearchLineHandler } from './history/search-line';
import { SearchSquadHandler } from './history/search-squad';
import { StatisticsRows } from './history/statistics-rows';
import { ImportPlaysHandler } from './play-log/import-plays';
import { KnownPlays } from './play-log/known-plays';
import { Ledger } from './play-log/ledger';
import { CampaignReader } from './queries/campaign-reader';
import { CompareMomentsHandler } from './queries/compare-moments';
import { GetCampaignHandler, ListCampaignsHandler } from './queries/get-campaigns';
import { GetLineHandler, GetMomentHandler, ListAllMomentsHandler, GetBranchesHandler } from './queries/get-moments';
import { LookAtHandler } from './queries/look-at';
import { Narrator } from './queries/narrator';
import { SuggestGamesHandler } from './queries/suggest-games';
import { SquadTransfer } from './transfer/squad-transfer';
import { Damages, ListDamageHandler } from './queries/damage';
import { GetPaperSheetHandler, TickPaperSheetHandler } from './paper/paper-sheet';
import { ArchiveCampaignHandler } from './play/archive-campaign';
import { PlayActionHandler } from './play/play-action';
import { PreviewActionHandler } from './play/preview-action';
import { Referee } from './play/referee';
import { StartCampaignHandler } from './play/start-campaign';
import { CampaignRows } from './state/campaign-rows';
import { CampaignTables } from './state/campaign-tables';
import { CampaignsProjection } from './state/campaigns.projection';
import { DraftRows } from './state/draft-rows';
import { LineRows } from './state/line-rows';
import { MomentRows } from './state/moment-rows';
import { StateLoader } from './state/state-loader';
import { AmendCampaignHandler } from './time-travel/amend-campaign';
import { Amender } from './time-travel/amender';
import { Deeds } from './time-travel/deeds';
import { ForkCampaignHandler } from './time-travel/fork-campaign';
import { GraftWriter } from './time-travel/graft-writer';
import { MoveHeadHandler } from './time-travel/move-head';
import { PreviewAmendmentHandler } from './time-travel/preview-amendment';

@Module({
  imports: [SquadsModule],
  providers: [
    CampaignTables,
    CampaignRows,
    DraftRows,
    LineRows,
    StatisticsRows,
    MomentRows,
    StateLoader,
    CampaignsProjection,
    CampaignReader,
    CampaignWriter,
    GraftWriter,
    Referee,
    Narrator,
    Deeds,
    Amender,
    Signer,
    KnownPlays,
    Ledger,
    SquadTransfer,
    Damages,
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
    GetMomentHandler,
    GetLineHandler,
    ListAllMomentsHandler,
    GetBranchesHandler,
    LookAtHandler,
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
