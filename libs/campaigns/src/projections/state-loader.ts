import { foldMoment, Games, initialFoldedState, type FoldedState } from '@debrief/game';
import { parseStoredJson, ReadModel } from '@debrief/journal';
import { foldTo, SNAPSHOT_EVERY, type TreeNode } from '@debrief/timeline';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Campaign } from '../campaign';
import { MomentRows } from './moment-rows';

/** A state that came from a snapshot shares nothing with the others, and takes about 50 KB. */
const CAMPAIGNS_KEPT = 250;
const PAST_STATES_KEPT = 120;

const TABLES = `
  CREATE TABLE snapshots (campaign TEXT, number INTEGER, snapshot TEXT, PRIMARY KEY (campaign, number))`;

/** A campaign at any moment. A moment that counts never changes, so neither snapshots nor the caches go stale. */
@Injectable()
export class StateLoader {
  /** Kept apart, so that no amount of looking at the past slows down play. */
  private readonly newest = new LRUCache<string, { number: number; folded: FoldedState }>({ max: CAMPAIGNS_KEPT });
  private readonly past = new LRUCache<string, FoldedState>({ max: PAST_STATES_KEPT });
  private readonly select = this.readModel.prepare<[string, number], { snapshot: string }>(
    'SELECT snapshot FROM snapshots WHERE campaign = ? AND number = ?',
  );
  private readonly insert = this.readModel.prepare<[string, number, string]>('INSERT INTO snapshots VALUES (?, ?, ?)');

  constructor(
    private readonly readModel: ReadModel,
    private readonly games: Games,
    private readonly moments: MomentRows,
  ) {
    readModel.define(TABLES);
    for (const cache of [this.newest, this.past]) readModel.addCache(cache);
  }

  /** Null gives the state before the first moment. */
  at({ id, game: gameId, moments }: Pick<Campaign, 'id' | 'game' | 'moments'>, number: number | null): FoldedState {
    // It may be a drafted moment, whose state must not be seen.
    if (number !== null && number > moments) this.moments.header(id, number);
    const newest = this.newest.get(id);
    if (newest?.number === number) return newest.folded;
    const game = this.games.get(gameId);
    if (number === null) return initialFoldedState(game);
    const folded = foldTo(number, {
      initial: initialFoldedState(game),
      known: (at) => this.past.get(`${id}/${at}`) ?? this.snapshot(id, at),
      load: (at) => this.moments.foldData(id, at),
      step: (before, moment) => foldMoment(game, before, moment),
    });
    this.past.set(`${id}/${number}`, folded);
    return folded;
  }

  add(id: string, { number, depth }: TreeNode, folded: FoldedState): void {
    this.newest.set(id, { number, folded });
    if (depth % SNAPSHOT_EVERY === 0) this.insert.run(id, number, JSON.stringify(folded));
  }

  /** Once drafts are discarded, other moments take their numbers. */
  forget(id: string): void {
    this.newest.delete(id);
    this.past.clear();
  }

  private snapshot(campaign: string, number: number): FoldedState | undefined {
    const row = this.select.get(campaign, number);
    return row && parseStoredJson<FoldedState>(row.snapshot);
  }
}
