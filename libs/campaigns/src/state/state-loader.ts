import { initialFoldedState, foldMoment, Games, type FoldedState } from '@debrief/game';
import { parseStoredJson, type Statement } from '@debrief/journal';
import { foldTo, SNAPSHOT_EVERY, type TreeNode } from '@debrief/timeline';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Campaign } from '../campaign';
import { MomentRows } from './moment-rows';
import { CampaignTables } from './campaign-tables';

/** A table that came from a snapshot shares nothing with the others, and takes about 50 KB. */
const CAMPAIGNS_KEPT = 250;
const LOOKS_KEPT = 120;

/** A campaign at any moment. A moment that counts never changes, so neither snapshots nor the caches go stale. */
@Injectable()
export class StateLoader {
  /** Kept apart, so that no amount of looking at the past slows down play. */
  private readonly newest = new LRUCache<string, { number: number; folded: FoldedState }>({ max: CAMPAIGNS_KEPT });
  private readonly lookedAt = new LRUCache<string, FoldedState>({ max: LOOKS_KEPT });
  private readonly select: Statement<[string, number], { snapshot: string }>;
  private readonly insert: Statement<[string, number, string]>;

  constructor(
    readModel: CampaignTables,
    private readonly games: Games,
    private readonly moments: MomentRows,
  ) {
    for (const cache of [this.newest, this.lookedAt]) readModel.addCache(cache);
    this.select = readModel.prepare('SELECT snapshot FROM snapshots WHERE campaign = ? AND number = ?');
    this.insert = readModel.prepare('INSERT INTO snapshots VALUES (?, ?, ?)');
  }

  /** Null is the table before the first moment. */
  at({ id, game: gameId, moments }: Pick<Campaign, 'id' | 'game' | 'moments'>, number: number | null): FoldedState {
    // It may be a drafted moment, whose table must not be seen.
    if (number !== null && number > moments) this.moments.header(id, number);
    const newest = this.newest.get(id);
    if (newest?.number === number) return newest.folded;
    const game = this.games.get(gameId);
    if (number === null) return initialFoldedState(game);
    const folded = foldTo(number, {
      initial: initialFoldedState(game),
      known: (at) => this.lookedAt.get(`${id}/${at}`) ?? this.snapshot(id, at),
      load: (at) => this.moments.step(id, at),
      step: (before, moment) => foldMoment(game, before, moment),
    });
    this.lookedAt.set(`${id}/${number}`, folded);
    return folded;
  }

  add(id: string, { number, depth }: TreeNode, folded: FoldedState): void {
    this.newest.set(id, { number, folded });
    if (depth % SNAPSHOT_EVERY === 0) this.insert.run(id, number, JSON.stringify(folded));
  }

  /** Once drafts are discarded, other moments take their numbers. */
  forget(id: string): void {
    this.newest.delete(id);
    this.lookedAt.clear();
  }

  private snapshot(campaign: string, number: number): FoldedState | undefined {
    const row = this.select.get(campaign, number);
    return row && parseStoredJson<FoldedState>(row.snapshot);
  }
}
