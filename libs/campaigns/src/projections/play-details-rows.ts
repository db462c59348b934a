import { Games, originOf, pairSpans, type FoldedState, type GameId } from '@debrief/game';
import { parseStoredJson, ReadModel } from '@debrief/journal';
import { currentName, SquadsProjection } from '@debrief/squads';
import { Injectable } from '@nestjs/common';
import type { AmendmentChange, Campaign } from '../campaign';
import { withCurrentNames } from '../current-names';
import { NO_DETAILS, playedAt, type PlayDetails } from '../play-details';

/** An imported campaign begins with its play. */
export const IMPORTED_PLAY = 1;

const RECENT_PLAYS = 30;

const TABLES = `
  CREATE TABLE play_details (
    campaign TEXT, play INTEGER, squad TEXT, game TEXT, playedAt TEXT, describedAt TEXT, details TEXT,
    PRIMARY KEY (campaign, play)
  ) WITHOUT ROWID;
  CREATE INDEX play_details_of_squad ON play_details (squad, playedAt);
  CREATE TABLE replaced_set_ups (campaign TEXT, moment INTEGER, play INTEGER, PRIMARY KEY (campaign, moment)) WITHOUT ROWID`;

export interface RecentPlay {
  readonly game: GameId;
  readonly describedAt: string;
  readonly details: PlayDetails;
}

interface Row {
  readonly describedAt: string;
  readonly details: string;
}

/** The date, people, length and note of each terrain or mission that has any, whether described or imported. */
@Injectable()
export class PlayDetailsRows {
  private readonly replace = this.readModel.prepare<[string, number, string, string, string, string, string]>(
    'REPLACE INTO play_details VALUES (?, ?, ?, ?, ?, ?, ?)',
  );
  private readonly select = this.readModel.prepare<[string, number], Row>(
    'SELECT describedAt, details FROM play_details WHERE campaign = ? AND play = ?',
  );
  private readonly selectAny = this.readModel.prepare<[string], object>(
    'SELECT 1 FROM play_details WHERE campaign = ? LIMIT 1',
  );
  private readonly selectRecent = this.readModel.prepare<[string], Row & Pick<RecentPlay, 'game'>>(`
    SELECT game, describedAt, details FROM play_details WHERE squad = ?
    AND NOT (SELECT discarded FROM campaigns WHERE id = campaign)
    ORDER BY playedAt DESC, describedAt DESC LIMIT ${RECENT_PLAYS}`);
  private readonly selectNames = this.readModel.prepare<[string], { name: string; describedAt: string }>(`
    SELECT DISTINCT value ->> 'name' AS name, describedAt FROM play_details, json_each(details, '$.people') WHERE squad = ?`);
  private readonly insertReplaced = this.readModel.prepare<[string, number, number]>(
    'INSERT OR IGNORE INTO replaced_set_ups VALUES (?, ?, ?)',
  );
  private readonly selectReplaced = this.readModel.prepare<[string, number], { play: number }>(
    'SELECT play FROM replaced_set_ups WHERE campaign = ? AND moment = ?',
  );

  constructor(
    private readonly readModel: ReadModel,
    private readonly games: Games,
    private readonly squads: SquadsProjection,
  ) {
    readModel.define(TABLES);
  }

  /**
   * The number under which a span's details are kept. In a series it is the moment of the span's first set-up, since
   * the span's own number goes to another play after an undo or an amendment. All terrains of an import are one play.
   */
  playOf({ id, game, imported }: Campaign, folded: FoldedState, span: number): number {
    if (!this.games.get(game).history.series) return imported ? IMPORTED_PLAY : span;
    const origin = originOf(folded, span) ?? 0;
    return this.selectReplaced.get(id, origin)?.play ?? origin;
  }

  /** A person's character is left out once an amendment has taken it out of the play. */
  of(campaign: Campaign, folded: FoldedState, span: number): PlayDetails {
    const row = this.select.get(campaign.id, this.playOf(campaign, folded, span));
    if (!row) return NO_DETAILS;
    const details = this.detailsOf(campaign.squad, row);
    const cast = this.games.get(campaign.game).playLog.charactersOf(folded.state, span);
    const people = details.people.map((each) =>
      cast.includes(each.character ?? '') ? each : { ...each, character: null },
    );
    return { ...details, people };
  }

  /** Under a number that `playOf` gave, which takes no state to read. */
  saved({ id, squad }: Campaign, play: number): PlayDetails {
    const row = this.select.get(id, play);
    return row ? this.detailsOf(squad, row) : NO_DETAILS;
  }

  /** With the names as they were given, so that what is projected from it does not depend on the squad's stream. */
  asDescribed({ id }: Campaign, play: number): Omit<RecentPlay, 'game'> {
    const row = this.select.get(id, play);
    return {
      describedAt: row?.describedAt ?? '',
      details: row ? parseStoredJson<PlayDetails>(row.details) : NO_DETAILS,
    };
  }

  hasAny(campaign: string): boolean {
    return this.selectAny.get(campaign) !== undefined;
  }

  /** The latest played first. */
  recent(squad: string): RecentPlay[] {
    return this.selectRecent.all(squad).map((row) => ({ ...row, details: this.detailsOf(squad, row) }));
  }

  /** Everyone whom a play names. */
  names(id: string): string[] {
    const squad = this.squads.get(id);
    const names = this.selectNames
      .all(id)
      .flatMap(({ name, describedAt }) => currentName(squad, name, describedAt) ?? []);
    return [...new Set(names)];
  }

  save({ id, squad, game }: Campaign, play: number, details: PlayDetails, at: string): void {
    this.replace.run(id, play, squad, game, playedAt(at, details.date), at, JSON.stringify(details));
  }

  /** A mission whose set-up was entered anew is still the same evening. */
  followAmendment(campaign: Campaign, from: FoldedState, to: FoldedState, changes: readonly AmendmentChange[]): void {
    const game = this.games.get(campaign.game);
    const { series } = game.history;
    if (!series) return;
    const spans = Array.from(
      { length: Math.max(series.latest(from.state), series.latest(to.state)) },
      (_, at) => at + 1,
    );
    const setUpAt = ({ challengeState }: FoldedState, moment: number | null): number | undefined =>
      spans.find((span) => challengeState.openedAt[span] === moment);
    const replaced = changes.flatMap(({ how, was, now }) =>
      how === 'replace' ? [[setUpAt(from, was), setUpAt(to, now)]] : [],
    );
    for (const [was, now] of [...replaced, ...pairSpans(game, from, to, spans)]) {
      const origin = now && originOf(to, now);
      if (was && origin && origin !== originOf(from, was))
        this.insertReplaced.run(campaign.id, origin, this.playOf(campaign, from, was));
    }
  }

  /** A restore projects the campaigns before their squad. Those projections read only the dates. */
  private detailsOf(id: string, row: Row): PlayDetails {
    const [squad, details] = [this.squads.find(id), parseStoredJson<PlayDetails>(row.details)];
    return squad ? withCurrentNames(squad, details, row.describedAt) : details;
  }
}
