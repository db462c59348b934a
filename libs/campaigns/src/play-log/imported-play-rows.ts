import { Games, knownMission, playImportedBy, type LoggedPlay } from '@debrief/game';
import {
  pageOf,
  parseStoredJson,
  Projector,
  ReadModel,
  type Page,
  type PageRequest,
  type Projection,
  type Recorded,
} from '@debrief/journal';
import { lineTo } from '@debrief/timeline';
import { Injectable } from '@nestjs/common';
import { campaignStream, type Campaign } from '../campaign';
import { CampaignRows } from '../projections/campaign-rows';
import { CampaignsProjection } from '../projections/campaigns.projection';
import { LineRows } from '../projections/line-rows';
import { MomentRows } from '../projections/moment-rows';
import { PlayDetailsRows } from '../projections/play-details-rows';
import { StateLoader } from '../projections/state-loader';
import { logReferenceIn } from './known-plays';

/** An imported play as it stands at its campaign's head. */
export interface ImportedPlayRow extends LoggedPlay {
  readonly keys: readonly string[];
  /** The latest of each source. */
  readonly fingerprints: readonly string[];
}

interface Where {
  readonly squad: string;
  readonly incomplete: number | null;
}

const DAY_MS = 86_400_000;

const TABLES = `
  CREATE TABLE imported_plays (campaign TEXT PRIMARY KEY, day INTEGER, incomplete INTEGER, play TEXT) WITHOUT ROWID`;

/** `place` orders plays by their day, and then by when they were imported. */
const LISTED = `(
  SELECT c.id, p.day * 10000000 + c.key AS place FROM campaigns c JOIN imported_plays p ON p.campaign = c.id
  WHERE c.squad = @squad AND NOT c.discarded AND (@incomplete IS NULL OR p.incomplete = @incomplete))`;

const sourceOf = (fingerprint: string): string | undefined => fingerprint.split(':')[0];

/** Follows each imported play through its corrections, amendments and undos. */
@Injectable()
export class ImportedPlayRows implements Projection {
  private readonly replace = this.readModel.prepare<[string, number, number, string]>(
    'REPLACE INTO imported_plays VALUES (?, ?, ?, ?)',
  );
  private readonly select = this.readModel.prepare<[string], { play: string }>(
    'SELECT play FROM imported_plays WHERE campaign = ?',
  );
  private readonly selectPage = this.readModel.prepare<
    [Where & { before: number; limit: number }],
    { id: string; place: number }
  >(`SELECT * FROM ${LISTED} WHERE place < @before ORDER BY place DESC LIMIT @limit`);
  private readonly count = this.readModel.prepare<[Where], { total: number }>(
    `SELECT count(*) AS total FROM ${LISTED}`,
  );

  constructor(
    private readonly readModel: ReadModel,
    projector: Projector,
    // This one reads what that one wrote, so it must be registered after it.
    _first: CampaignsProjection,
    private readonly games: Games,
    private readonly campaigns: CampaignRows,
    private readonly lines: LineRows,
    private readonly moments: MomentRows,
    private readonly states: StateLoader,
    private readonly details: PlayDetailsRows,
  ) {
    readModel.define(TABLES);
    projector.register(this);
  }

  apply(recorded: Recorded): void {
    if (!campaignStream.holds(recorded) || recorded.body.type === 'BranchDrafted') return;
    const campaign = this.campaigns.find(campaignStream.idOf(recorded));
    if (!campaign?.imported) return;
    const { keys = [], fingerprint } = logReferenceIn(recorded.body) ?? {};
    const before = this.of(campaign.id);
    const earlier = before?.fingerprints.filter((each) => sourceOf(each) !== sourceOf(fingerprint ?? '')) ?? [];
    const row: ImportedPlayRow = {
      ...this.playAtHead(campaign),
      keys: [...new Set([...(before?.keys ?? []), ...keys])],
      fingerprints: fingerprint ? [...earlier, fingerprint] : earlier,
    };
    const { date } = this.details.of(campaign, this.states.at(campaign, campaign.head), 1);
    const incomplete = row.mission === null || row.result === null;
    this.replace.run(campaign.id, date ? 1 + Date.parse(date) / DAY_MS : 0, Number(incomplete), JSON.stringify(row));
  }

  of(campaign: string): ImportedPlayRow | undefined {
    const row = this.select.get(campaign);
    return row && parseStoredJson<ImportedPlayRow>(row.play);
  }

  /** The latest played first, and those without a date last. */
  page(squad: string, incomplete: boolean | null, { first, after }: PageRequest): Page<Campaign> {
    const where = { squad, incomplete: incomplete === null ? null : Number(incomplete) };
    const rows = this.selectPage.all({ ...where, before: after ?? Number.MAX_SAFE_INTEGER, limit: first + 1 });
    const items = rows.map(({ id, place }) => ({ cursor: place, item: this.campaigns.get(id) }));
    return pageOf(items, first, this.count.get(where)?.total ?? 0);
  }

  /** The state adds what follows from a log's words, so those come from the set-up, unless an ordinary one has replaced it. */
  private playAtHead(campaign: Campaign): LoggedPlay {
    const game = this.games.get(campaign.game);
    const [finished] = game.playLog.plays(this.states.at(campaign, campaign.head).state);
    const tree = this.lines.tree(campaign);
    const { action } = this.moments.replayData(campaign.id, lineTo(tree, tree.head)(1) ?? campaign.head);
    const { options = [], characters = [], players = null } = (action && playImportedBy(action)) ?? finished ?? {};
    const { mission = null, result = null } = finished ?? {};
    return { mission: knownMission(game, mission), options, characters, players, result };
  }
}
