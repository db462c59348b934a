import {
  foldMoment,
  Games,
  mapPausably,
  playAsRecorded,
  type RecordedAction,
  type FoldedState,
  type PausableWork,
} from '@debrief/game';
import { Boxes, SquadContextLoader } from '@debrief/squads';
import { Injectable } from '@nestjs/common';
import type { Campaign, ReplayData, Moment } from '../campaign';
import { Seeds } from '../play/seeds';
import { MomentRows } from './moment-rows';
import { StateLoader } from './state-loader';

export type LoadedAction = RecordedAction & Omit<Moment, 'by'> & Pick<ReplayData, 'rules'>;

/** Reads moments with their actions, draws and secrets. What it gives must not leave the server as it is. */
@Injectable()
export class RecordedActionLoader {
  constructor(
    private readonly games: Games,
    private readonly editions: Boxes,
    private readonly context: SquadContextLoader,
    private readonly seeds: Seeds,
    private readonly moments: MomentRows,
    private readonly states: StateLoader,
  ) {}

  /** The line that ends at a moment, from a depth on. */
  *line(campaign: Campaign, end: number, depth = 1): PausableWork<LoadedAction[]> {
    const moments = yield* this.moments.line(campaign.id, end, depth);
    return yield* mapPausably(moments, (moment) => this.recordedActionOf(campaign, moment));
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

  private recordedActionOf(campaign: Campaign, moment: Moment): LoadedAction {
    const { action, rules, edition, draws = [] } = this.moments.replayData(campaign.id, moment.number);
    const roster = this.context.roster(campaign.squad, moment.at);
    const recorded = { ...moment, by: moment.by ?? '', action, rules, draws, ...roster };
    if (edition !== undefined) return { ...recorded, edition };
    return this.withDraws(campaign, {
      ...recorded,
      edition: this.editions.editionAt(campaign.squad, campaign.game, moment.at),
    });
  }

  /** Format 1 kept no draws, but every one of them came from the seed. */
  private withDraws(campaign: Campaign, recorded: LoadedAction): LoadedAction {
    const { action, events, parent, edition } = recorded;
    if (!action || !events.some(({ type }) => type === 'Drew')) return recorded;
    const game = this.games.get(campaign.game);
    const before = this.states.at(campaign, parent);
    const states: [FoldedState, FoldedState] = [before, foldMoment(game, before, recorded)];
    const random = this.seeds.randomOf(campaign);
    const played = playAsRecorded(game, states, { ...recorded, action }, this.boxes(campaign)(edition), random);
    return 'draws' in played ? { ...recorded, draws: played.draws } : recorded;
  }
}
