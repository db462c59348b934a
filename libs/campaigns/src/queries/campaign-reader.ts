import type { Message } from '@debrief/game';
import { Failure, Projector } from '@debrief/journal';
import { Access, type Caller, type Role } from '@debrief/squads';
import { Injectable } from '@nestjs/common';
import { campaignStream, type Campaign } from '../campaign';
import { say } from '../locales/say';
import { CampaignRows } from '../projections/campaign-rows';

export interface Damage {
  readonly campaignId: string;
  /** The first moment that cannot be read. */
  readonly moment: number;
  readonly message: Message;
}

/** Finds a campaign for a caller who may see it. */
@Injectable()
export class CampaignReader {
  constructor(
    private readonly access: Access,
    private readonly projector: Projector,
    private readonly campaigns: CampaignRows,
  ) {}

  /** The directory tells which squad it belongs to, since another squad's campaign may not have been projected. */
  open(caller: Caller, id: string, role: Role = 'viewer'): Campaign {
    const campaign = this.campaigns.find(id);
    const squad = campaign?.squad ?? this.projector.directory.squadOf('stream', campaignStream.streamOf(id));
    if (squad) this.access.require(caller, squad, role);
    if (campaign) return campaign;
    this.requireUndamaged(caller.squad, id);
    return this.campaigns.get(id);
  }

  /** The campaigns whose hash chains are broken. Each is projected up to the break. */
  damage(squad: string): Damage[] {
    return this.projector.damagedStreams(squad).map((stream) => {
      const campaignId = campaignStream.idOf({ stream });
      const moment = (this.campaigns.find(campaignId)?.moments ?? 0) + 1;
      return { campaignId, moment, message: say('campaign.damaged', { moment }) };
    });
  }

  requireUndamaged(squad: string, campaign: string): void {
    const damage = this.damage(squad).find(({ campaignId }) => campaignId === campaign);
    if (damage) throw new Failure('UNAVAILABLE', damage.message);
  }
}
