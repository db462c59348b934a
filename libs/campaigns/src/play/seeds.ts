import { HIDDEN_CARD, type GameEvent, type Random } from '@debrief/game';
import { Failure } from '@debrief/journal';
import { HomesProjection, Host } from '@debrief/squads';
import { Injectable } from '@nestjs/common';
import type { Campaign } from '../campaign';
import { say } from '../locales/say';
import { CampaignRows } from '../projections/campaign-rows';
import { seeded } from './seed';

/** Says what a campaign's digital draws come from. A copy makes none, since only the server has the seed. */
@Injectable()
export class Seeds {
  constructor(
    private readonly host: Host,
    private readonly homes: HomesProjection,
    private readonly campaigns: CampaignRows,
  ) {}

  randomOf(campaign: Pick<Campaign, 'id' | 'squad'>): Random {
    return (label, pile) => this.randomFrom(this.seedOf(campaign))(label, pile);
  }

  randomFrom(seed: string): Random {
    return this.host.kind === 'copy' ? refuseDraw : seeded(seed);
  }

  /** A card that another member put back on its deck is drawn without the seed, but a copy does not know it. */
  requireKnownCards(events: readonly GameEvent[]): void {
    if (this.host.kind === 'copy' && JSON.stringify(events).includes(HIDDEN_CARD)) refuseDraw();
  }

  /**
   * A download has no seeds, and whoever holds a device's backup knows those in it. So a squad that came as a file has a
   * seed of its own on a server, which every campaign's draws depend on. A device hides nothing from its owner, so there
   * a campaign draws as it would on any other device.
   */
  private seedOf({ id, squad }: Pick<Campaign, 'id' | 'squad'>): string {
    const [own, { seed: ofSquad }] = [this.campaigns.seed(id), this.homes.of(squad)];
    if (this.host.kind === 'device') return own || id;
    return ofSquad === null ? own : `${ofSquad}/${id}/${own}`;
  }
}

function refuseDraw(): never {
  throw new Failure('UNAVAILABLE', say('campaign.offline-draw'), { needsTableDraw: true });
}
