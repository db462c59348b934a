import {
  Games,
  type Description,
  type Game,
  type LoggedPlay,
  type Message,
  type PausableWork,
  type Viewer,
} from '@debrief/game';
import { ReadModel } from '@debrief/journal';
import { lineTo } from '@debrief/timeline';
import { Injectable } from '@nestjs/common';
import type { Campaign, MomentHeader } from '../campaign';
import { ownKey, type ImportDetails } from '../import-details';
import { mergeDetails, type PlayDetails } from '../play-details';
import { CampaignRows } from '../projections/campaign-rows';
import { LineRows } from '../projections/line-rows';
import { MomentRows } from '../projections/moment-rows';
import { PlayDetailsRows } from '../projections/play-details-rows';
import { StateLoader } from '../projections/state-loader';
import { MomentDescriber } from '../queries/moment-describer';
import { runInSlices } from '../run-in-slices';
import { ImportedPlayRows } from './imported-play-rows';

interface InCampaign {
  readonly campaign: Campaign;
  readonly game: Game;
}

export interface ListedPlay extends InCampaign, LoggedPlay {
  readonly keys: readonly string[];
  readonly endedAt: string;
  readonly imported: ImportDetails | null;
  readonly details: PlayDetails;
}

export interface ListedMoment extends InCampaign, MomentHeader, Description {
  readonly title: Message | string;
  readonly spanName: Message | null;
}

/** Lists all that counts in a squad, campaign by campaign, for export. Forks, discarded games and undone moments do not count. */
@Injectable()
export class ExportLists {
  private readonly selectIds = this.readModel.prepare<[string], { id: string }>(
    'SELECT id FROM campaigns WHERE squad = ? AND source IS NULL AND NOT discarded ORDER BY startedAt, key',
  );

  constructor(
    private readonly readModel: ReadModel,
    private readonly games: Games,
    private readonly campaigns: CampaignRows,
    private readonly moments: MomentRows,
    private readonly lines: LineRows,
    private readonly states: StateLoader,
    private readonly details: PlayDetailsRows,
    private readonly describer: MomentDescriber,
    private readonly importedPlays: ImportedPlayRows,
  ) {}

  /** For a member of the squad. Each list is read as it is asked for. */
  of(squad: string, member: string): { plays: AsyncIterable<ListedPlay>; moments: Iterable<ListedMoment> } {
    return { plays: this.playsOf(squad), moments: this.momentsOf(squad, { member }) };
  }

  private *campaignsOf(squad: string): Generator<InCampaign> {
    for (const { id } of this.selectIds.all(squad)) {
      const campaign = this.campaigns.get(id);
      yield { campaign, game: this.games.get(campaign.game) };
    }
  }

  private async *playsOf(squad: string): AsyncGenerator<ListedPlay> {
    for (const { campaign, game } of this.campaignsOf(squad)) {
      const endings = await runInSlices(this.endingsOf({ campaign, game }));
      const folded = this.states.at(campaign, campaign.head);
      for (const [index, play] of game.playLog.plays(folded.state).entries()) {
        const imported = index === 0 ? campaign.imported : null;
        const keys = imported?.keys ?? [ownKey(campaign.id, play.span)];
        // The terrains of an import share one set of details.
        const sittings = (imported ? [play.span] : play.spans).map((span) => this.details.of(campaign, folded, span));
        const details = mergeDetails(sittings, this.details.of(campaign, folded, play.span).date);
        yield {
          ...play,
          players: play.players ?? (imported && this.importedPlays.of(campaign.id)?.players) ?? null,
          campaign,
          game,
          keys,
          imported,
          details,
          endedAt: endings.get(play.span) ?? campaign.startedAt,
        };
      }
    }
  }

  /** When each span got its result. */
  private *endingsOf({ campaign, game }: InCampaign): PausableWork<Map<number, string>> {
    const endings = new Map<number, string>();
    for (const number of this.lineOf(campaign)) {
      const { events, at } = this.moments.get(campaign.id, number);
      for (const event of events) if (game.history.kinds[event.type] === 'result') endings.set(game.spanOf(event), at);
      yield;
    }
    return endings;
  }

  private *momentsOf(squad: string, viewer: Viewer): Generator<ListedMoment> {
    for (const { campaign, game } of this.campaignsOf(squad)) {
      const { state } = this.states.at(campaign, campaign.head);
      const title = campaign.name ?? game.title(state);
      for (const number of this.lineOf(campaign)) {
        const header = this.moments.header(campaign.id, number);
        const spanName = game.span(state, header.span ?? 0)?.name ?? null;
        yield { ...header, ...this.describer.describe(campaign, number, viewer), campaign, game, title, spanName };
      }
    }
  }

  /** All at once, since play may reroute the line while a slow download is read. */
  private lineOf(campaign: Campaign): number[] {
    const tree = this.lines.tree(campaign);
    const at = lineTo(tree, tree.head);
    return Array.from({ length: tree.head.depth }, (_, index) => at(index + 1) ?? []).flat();
  }
}
