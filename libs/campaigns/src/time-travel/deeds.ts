import {
  foldMoment,
  Games,
  playAsRecorded,
  type RecordedAction,
  type FoldedState,
  type PausableWork,
} from '@debrief/game';
import { Boxes, SquadContextLoader } from '@debrief/squads';
import { Injectable } from '@nestjs/common';
import type { Campaign, Minutes, Moment } from '../campaign';
import { seeded } from '../play/seed';
import { CampaignRows } from '../state/campaign-rows';
import { MomentRows } from '../state/moment-rows';
import { StateLoader } from '../state/state-loader';

export type PastDeed = RecordedAction & Omit<Moment, 'by'> & Pick<Minutes, 'rules'>;

/** Reads moments with their actions, draws and secrets. What it gives must not leave the server as it is. */
@Injectable()
export class Deeds {
  constructor(
    private readonly games: Games,
    private readonly editions: Boxes,
    private readonly context: SquadContextLoader,
    private readonly campaigns: CampaignRows,
    private readonly moments: MomentRows,
    private readonly states: StateLoader,
  ) {}

  /** The line that ends at a moment, from a depth on. */
  *line(campaign: Campaign, end: number, depth = 1): PausableWork<PastDeed[]> {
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
  private withDraws(campaign: Campaign, recorded: PastDeed): PastDeed {
    const { action, events, parent, edition } = recorded;
    if (!action || !events.some(({ type }) => type === 'Drew')) return recorded;
    const game = this.games.get(campaign.game);
    const before = this.states.at(campaign, parent);
    const tables: [FoldedState, FoldedState] = [before, foldMoment(game, before, recorded)];
    const played = playAsRecorded(
      game,
      tables,
      { ...recorded, action },
      this.boxes(campaign)(edition),
      seeded(this.campaigns.seed(campaign.id)),
    );
    return 'draws' in played ? { ...recorded, draws: played.draws } : recorded;
  }
}
