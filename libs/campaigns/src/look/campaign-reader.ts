import { Access, type Caller } from '@debrief/squads';
import { Injectable } from '@nestjs/common';
import type { Campaign } from '../campaign';
import { CampaignRows } from '../state/campaign-rows';

@Injectable()
export class CampaignReader {
  constructor(
    private readonly access: Access,
    private readonly campaigns: CampaignRows,
  ) {}

  open(caller: Caller, id: string): Campaign {
    const campaign = this.campaigns.get(id);
    this.access.require(caller, campaign.squad, 'viewer');
    return campaign;
  }
}
