import type { Message } from '@debrief/game';
import { Failure, Projector } from '@debrief/journal';
import type { Caller } from '@debrief/squads';
import { Injectable } from '@nestjs/common';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { campaignStream } from '../campaign';
import { say } from '../locales/say';
import { CampaignRows } from '../state/campaign-rows';

export interface Damage {
  readonly campaignId: string;
  /** The first that cannot be read. */
  readonly moment: number;
  readonly message: Message;
}

/** The campaigns whose hash chains are broken. Each is projected up to the break. */
@Injectable()
export class Damages {
  constructor(
    private readonly projector: Projector,
    private readonly campaigns: CampaignRows,
  ) {}

  of(squad: string): Damage[] {
    return this.projector.damagedStreams(squad).map((stream) => {
      const campaignId = campaignStream.idOf({ stream });
      const moment = (this.campaigns.find(campaignId)?.moments ?? 0) + 1;
      return { campaignId, moment, message: say('campaign.damaged', { moment }) };
    });
  }

  /** Throws if the campaign is damaged. */
  refuse(squad: string, campaign: string): void {
    const damage = this.of(squad).find(({ campaignId }) => campaignId === campaign);
    if (damage) throw new Failure('UNAVAILABLE', damage.message);
  }
}

/** In the caller's squad. */
export class ListDamage extends Query<Damage[]> {
  constructor(readonly caller: Caller) {
    super();
  }
}

@QueryHandler(ListDamage)
export class ListDamageHandler implements IQueryHandler<ListDamage> {
  constructor(private readonly damages: Damages) {}

  async execute({ caller }: ListDamage): Promise<Damage[]> {
    return this.damages.of(caller.squad);
  }
}
