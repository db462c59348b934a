import { detour, type HeadMoved, type Place, type Tree } from '@debrief/timeline';
import { Injectable } from '@nestjs/common';
import type { Statement } from 'better-sqlite3';
import type { Campaign } from '../campaign';
import { MomentRows } from './moment-rows';
import { CampaignTables } from './campaign-tables';

/** Joins rows `m` of moments to their campaigns `c`, keeping those of a squad's game that count. */
export const COUNTING = `JOIN campaigns c ON c.id = m.campaign AND c.squad = @squad AND c.source IS NULL
  AND (@game IS NULL OR c.game = @game) AND m.depth <= c.depth
  JOIN lines l ON l.campaign = m.campaign AND l.depth = m.depth AND l.number = m.number`;

/** Each campaign's current line through its moments, and the undos that led to its head. */
@Injectable()
export class LineRows {
  private readonly selectLine: Statement<[string, number], { number: number }>;
  private readonly cutLine: Statement<[string, number]>;
  private readonly extendLine: Statement<[string, number, number]>;
  private readonly selectUndone: Statement<[string, number, number], { moment: number }>;
  private readonly replaceUndone: Statement<[string, number, number, number]>;

  constructor(
    readModel: CampaignTables,
    private readonly moments: MomentRows,
  ) {
    this.selectLine = readModel.prepare('SELECT number FROM lines WHERE campaign = ? AND depth = ?');
    this.cutLine = readModel.prepare('DELETE FROM lines WHERE campaign = ? AND depth >= ?');
    this.extendLine = readModel.prepare('INSERT INTO lines VALUES (?, ?, ?)');
    this.selectUndone = readModel.prepare('SELECT moment FROM undone WHERE campaign = ? AND place = ? AND head = ?');
    this.replaceUndone = readModel.prepare('REPLACE INTO undone VALUES (?, ?, ?, ?)');
  }

  /** New moments, which start from the line, replace whatever could have been redone. */
  reroute(campaign: string, places: readonly Place[]): void {
    if (places[0]) this.cutLine.run(campaign, places[0].depth);
    for (const { depth, number } of places) this.extendLine.run(campaign, depth, number);
  }

  /**
   * Makes the current line pass through the head. A head already on it keeps what lies ahead, for redo. Undoing an
   * amendment leaves the line, so undos are also stacked. Returns the height of that stack.
   */
  follow(campaign: Campaign, { how, from, to }: HeadMoved): number {
    const tree = this.tree({ ...campaign, head: to });
    this.reroute(campaign.id, detour(tree, tree.head));
    if (how === 'undo') this.replaceUndone.run(campaign.id, campaign.undone + 1, to, from);
    return { undo: campaign.undone + 1, redo: Math.max(0, campaign.undone - 1), rewind: 0 }[how];
  }

  tree({ id, head, floor, undone }: Campaign): Tree {
    return {
      head: this.moments.header(id, head),
      floor,
      undone: () => (undone ? this.selectUndone.get(id, undone, head)?.moment : undefined),
      place: (number) => this.moments.find(id, number),
      lineAt: (depth) => this.selectLine.get(id, depth)?.number,
    };
  }
}
