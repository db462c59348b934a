import { Directory } from '@debrief/journal';
import { Access, type Caller, type Role } from '@debrief/squads';
import { Injectable } from '@nestjs/common';
import { campaignStream, type Campaign } from '../campaign';
import { CampaignRows } from '../state/campaign-rows';
import { Damages } from './damage';

@Injectable()
export class CampaignReader {
  constructor(
    private readonly access: Access,
    private readonly directory: Directory,
    private readonly damages: Damages,
    private readonly campaigns: CampaignRows,
  ) {}

  /** The directory tells whose it is, since another squad's campaign may not have been projected. */
  open(caller: Caller, id: string, role: Role = 'viewer'): Campaign {
    const campaign = this.campaigns.find(id);
    const squad = campaign?.squad ?? this.directory.squadOf('stream', campaignStream.streamOf(id));
    if (squad) this.access.require(caller, squad, role);
    if (campaign) return campaign;
    this.damages.refuse(caller.squad, id);
    return this.campaigns.get(id);
  }
}
