import { enter, Games, playAsRecorded, type Deed, type Table, type Work } from '@debrief/game';
import { Boxes, SquadContext } from '@debrief/squads';
import { Injectable } from '@nestjs/common';
import type { Campaign, Minutes, Moment } from '../campaign';
import { seeded } from '../play/seed';
import { CampaignRows } from '../state/campaign-rows';
import { MomentRows } from '../state/moment-rows';
import { Tables } from '../state/tables';

export type PastDeed = Deed & Omit<Moment, 'by'> & Pick<Minutes, 'rules'>;

/** Reads moments with their actions, draws and secrets. What it gives must not leave the server as it is. */
@Injectable()
export class Deeds {
  constructor(
    private readonly games: Games,
    private readonly editions: Boxes,
    private readonly context: SquadContext,
    private readonly campaigns: CampaignRows,
    private readonly moments: MomentRows,
    private readonly tables: Tables,
  ) {}

  /** The line that ends at a moment, from a depth on. */
  *line(campaign: Campaign, end: number, depth = 1): Work<PastDeed[]> {
    const deeds: PastDeed[] = [];
    for (const moment of yield* this.moments.line(campaign.id, end, depth)) {
      deeds.push(this.deedOf(campaign, moment));
      yield;
    }
    return deeds;
  }

  /** Gives each edition of the squad's box, read once. */
  boxes({ squad, game }: Pick<Campaign, 'squad' | 'game'>): (edition: number) => object {
    const read = new Map<number, object>();
    return (edition) => {
      const box = read.get(edition) ?? this.editions.after(squad, this.games.get(game), edition);
      read.set(edition, box);
      return box;
    };
  }

  private deedOf(campaign: Campaign, moment: Moment): PastDeed {
    const { action, rules, edition, draws = [] } = this.moments.minutes(campaign.id, moment.number);
    const removed = this.context.removed(campaign.squad, moment.at);
    const deed = { ...moment, by: moment.by ?? '', action, rules, draws, ...(removed.length > 0 && { removed }) };
    if (edition !== undefined) return { ...deed, edition };
    return this.withDraws(campaign, {
      ...deed,
      edition: this.editions.editionAt(campaign.squad, campaign.game, moment.at),
    });
  }

  /** Format 1 kept no draws, but every one of them came from the seed. */
  private withDraws(campaign: Campaign, deed: PastDeed): PastDeed {
    const { action, events, parent, edition } = deed;
    if (!action || !events.some(({ type }) => type === 'Drew')) return deed;
    const game = this.games.get(campaign.game);
    const before = this.tables.at(campaign, parent);
    const tables: [Table, Table] = [before, enter(game, before, deed)];
    const played = playAsRecorded(
      game,
      tables,
      { ...deed, action },
      this.boxes(campaign)(edition),
      seeded(this.campaigns.seed(campaign.id)),
    );
    return 'draws' in played ? { ...deed, draws: played.draws } : deed;
  }
}
