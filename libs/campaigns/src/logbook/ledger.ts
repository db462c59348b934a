import { Games, type Description, type Game, type LoggedPlay, type Message, type Viewer } from '@debrief/game';
import { lineTo } from '@debrief/timeline';
import { Injectable } from '@nestjs/common';
import type { Campaign, MomentHeader } from '../campaign';
import { Narrator } from '../look/narrator';
import { CampaignRows } from '../state/campaign-rows';
import { LineRows } from '../state/line-rows';
import { MomentRows } from '../state/moment-rows';
import { Tables } from '../state/tables';
import { ownKey, type Imported } from './imported';

interface InCampaign {
  readonly campaign: Campaign;
  readonly game: Game;
}

export interface ListedPlay extends InCampaign, LoggedPlay {
  readonly keys: readonly string[];
  readonly endedAt: string;
  readonly imported: Imported | null;
}

export interface ListedMoment extends InCampaign, MomentHeader, Description {
  readonly title: Message | string;
  readonly spanName: Message | null;
}

/** Lists all that counts in a squad, campaign by campaign, for export. Forks and undone moments do not count. */
@Injectable()
export class Ledger {
  constructor(
    private readonly games: Games,
    private readonly campaigns: CampaignRows,
    private readonly moments: MomentRows,
    private readonly lines: LineRows,
    private readonly tables: Tables,
    private readonly narrator: Narrator,
  ) {}

  /** For a member of the squad. Each list is read as it is asked for. */
  open(squad: string, member: string): { plays: Iterable<ListedPlay>; moments: Iterable<ListedMoment> } {
    const all = this.campaigns
      .allOf(squad)
      .filter(({ source }) => !source)
      .sort((a, b) => a.startedAt.localeCompare(b.startedAt))
      .map((campaign) => ({ campaign, game: this.games.get(campaign.game) }));
    return { plays: this.playsOf(all), moments: this.momentsOf(all, { member }) };
  }

  private *playsOf(all: readonly InCampaign[]): Generator<ListedPlay> {
    for (const { campaign, game } of all) {
      const endings = new Map<number, string>();
      for (const number of this.lineOf(campaign)) {
        const { events, at } = this.moments.get(campaign.id, number);
        for (const event of events)
          if (game.history.kinds[event.type] === 'result') endings.set(game.spanOf(event), at);
      }
      for (const [index, play] of game.logbook.plays(this.tables.at(campaign, campaign.head).state).entries()) {
        const imported = index === 0 ? campaign.imported : null;
        const keys = imported?.keys ?? [ownKey(campaign.id, play.span)];
        yield { ...play, campaign, game, keys, imported, endedAt: endings.get(play.span) ?? campaign.startedAt };
      }
    }
  }

  private *momentsOf(all: readonly InCampaign[], viewer: Viewer): Generator<ListedMoment> {
    for (const { campaign, game } of all) {
      const { state } = this.tables.at(campaign, campaign.head);
      const title = campaign.name ?? game.title(state);
      for (const number of this.lineOf(campaign)) {
        const header = this.moments.header(campaign.id, number);
        const spanName = game.span(state, header.span ?? 0)?.name ?? null;
        yield { ...header, ...this.narrator.describe(campaign, number, viewer), campaign, game, title, spanName };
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
