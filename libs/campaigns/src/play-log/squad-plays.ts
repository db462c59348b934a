import { Games, knownMission, momentTags, type GameId, type LoggedPlay, type PausableWork } from '@debrief/game';
import { ReadModel } from '@debrief/journal';
import { Injectable } from '@nestjs/common';
import type { Campaign } from '../campaign';
import { ownKey } from '../import-details';
import { NO_DETAILS, type PlayDetails } from '../play-details';
import { CampaignRows } from '../projections/campaign-rows';
import { IMPORTED_PLAY, PlayDetailsRows } from '../projections/play-details-rows';
import { StateLoader } from '../projections/state-loader';
import { runInSlices } from '../run-in-slices';
import { ImportedPlayRows, type ImportedPlayRow } from './imported-play-rows';

/** A play that a squad has, imported or recorded in Debrief. */
export interface SquadPlay extends ImportedPlayRow {
  readonly campaignId: string;
  readonly game: GameId;
  readonly discarded: boolean;
  /** The kind of log that it came from. Null if it was recorded in Debrief. */
  readonly source: string | null;
  readonly date: string | null;
  /** When its result was recorded, if that has to stand in for its date. */
  readonly recordedAt: string | null;
  readonly names: readonly string[];
  readonly minutes: number | null;
  readonly comment: string | null;
}

const NOT_FINISHED: LoggedPlay = { mission: null, result: null, options: [], characters: [], players: null };

/** Lists what a play log is compared with. */
@Injectable()
export class SquadPlays {
  private readonly selectIds = this.readModel.prepare<[string], { id: string }>(
    'SELECT id FROM campaigns WHERE squad = ? AND source IS NULL AND NOT paper ORDER BY key',
  );
  private readonly selectEndings = this.readModel.prepare<[string, string], { span: number; at: string }>(
    'SELECT span, max(at) AS at FROM moments WHERE campaign = ? AND instr(tags, ?) GROUP BY span',
  );

  constructor(
    private readonly readModel: ReadModel,
    private readonly games: Games,
    private readonly campaigns: CampaignRows,
    private readonly imported: ImportedPlayRows,
    private readonly states: StateLoader,
    private readonly details: PlayDetailsRows,
  ) {}

  of(squad: string): Promise<SquadPlay[]> {
    return runInSlices(this.list(squad));
  }

  private *list(squad: string): PausableWork<SquadPlay[]> {
    const plays: SquadPlay[] = [];
    for (const { id } of this.selectIds.all(squad)) {
      const [campaign, row] = [this.campaigns.get(id), this.imported.of(id)];
      if (row)
        plays.push(playOf(campaign, row, this.details.saved(campaign, IMPORTED_PLAY), campaign.imported?.source));
      if (!row || campaign.moments > 1) plays.push(...this.recordedIn(campaign));
      yield;
    }
    return plays;
  }

  /** A campaign without a finished play is listed too, since an earlier export may hold one that has been undone. */
  private recordedIn(campaign: Campaign): SquadPlay[] {
    const [game, folded] = [this.games.get(campaign.game), this.states.at(campaign, campaign.head)];
    const own = (span: number): Omit<ImportedPlayRow, keyof LoggedPlay> => ({
      keys: [ownKey(campaign.id, span)],
      fingerprints: [],
    });
    const finished = game.playLog.plays(folded.state);
    if (!finished.length) return [playOf(campaign, { ...NOT_FINISHED, ...own(1) }, NO_DETAILS)];
    const endings = this.selectEndings.all(campaign.id, JSON.stringify(momentTags.event('result', null)));
    return finished.slice(campaign.imported ? 1 : 0).map((play) => {
      const details = this.details.of(campaign, folded, play.span);
      const recordedAt = details.date ? null : (endings.find(({ span }) => span === play.span)?.at ?? null);
      const row = { ...play, ...own(play.span), mission: knownMission(game, play.mission) };
      return { ...playOf(campaign, row, details), recordedAt };
    });
  }
}

function playOf(
  { id, game, discarded }: Campaign,
  row: ImportedPlayRow,
  details: PlayDetails,
  source: string | null = null,
): SquadPlay {
  const { date, people, minutes, note: comment } = details;
  const names = [...new Set(people.map(({ name }) => name))];
  return { ...row, campaignId: id, game, discarded, source, date, recordedAt: null, names, minutes, comment };
}
