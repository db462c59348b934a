import { SquadsModule } from '@debrief/squads';
import { Module } from '@nestjs/common';
import { CampaignWriter } from './campaign-writer';
import { CampaignReader } from './look/campaign-reader';
import { GetCampaignHandler, ListCampaignsHandler } from './look/get-campaigns';
import { GetLineHandler, GetMomentHandler, ListMomentsHandler } from './look/get-moments';
import { LookAtHandler } from './look/look-at';
import { SuggestGamesHandler } from './look/suggest-games';
import { ArchiveCampaignHandler } from './play/archive-campaign';
import { PlayActionHandler } from './play/play-action';
import { PreviewActionHandler } from './play/preview-action';
import { Referee } from './play/referee';
import { StartCampaignHandler } from './play/start-campaign';
import { CampaignRows } from './state/campaign-rows';
import { CampaignsProjection } from './state/campaigns.projection';
import { MomentRows } from './state/moment-rows';
import { Tables } from './state/tables';
import { MoveHeadHandler } from './time-travel/move-head';

@Module({
  imports: [SquadsModule],
  providers: [
    CampaignRows,
    MomentRows,
    Tables,
    CampaignsProjection,
    CampaignReader,
    CampaignWriter,
    Referee,
    StartCampaignHandler,
    PlayActionHandler,
    ArchiveCampaignHandler,
    MoveHeadHandler,
    PreviewActionHandler,
    GetCampaignHandler,
    ListCampaignsHandler,
    GetMomentHandler,
    GetLineHandler,
    ListMomentsHandler,
    LookAtHandler,
    SuggestGamesHandler,
  ],
})
export class CampaignsModule {}
