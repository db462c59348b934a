import { Failure, pageOf, parseStoredJson, ReadModel, RowCache, type Page, type PageRequest } from '@debrief/journal';
import { Injectable } from '@nestjs/common';
import type { Campaign, ForkSource } from '../campaign';
import type { ImportDetails } from '../import-details';
import { say } from '../locales/say';

type Flags = Readonly<Record<'paper' | 'archived' | 'discarded' | 'wasArchived' | 'finished', number>>;
type Row = Omit<Campaign, keyof Flags | 'source' | 'imported'> &
  Flags & {
    readonly source: string | null;
    readonly imported: string | null;
    readonly key: number;
    readonly depth: number;
  };
type Started = Pick<
  Campaign,
  'id' | 'squad' | 'game' | 'name' | 'startedAt' | 'source' | 'forkDepth' | 'paper' | 'imported'
>;

/** What a row holds of the campaign's head. */
interface HeadFacts {
  readonly depth: number;
  readonly finished: boolean;
}

type CachedCampaign = Campaign & HeadFacts;

const CAMPAIGNS_KEPT = 2000;

/** A field that is null does not filter. */
export type CampaignFilter = Readonly<
  Record<'archived' | 'discarded' | 'finished' | 'fork' | 'imported', boolean | null>
>;

interface Where extends Record<keyof CampaignFilter, number | null> {
  readonly squad: string;
}

const WHERE = `squad = @squad AND NOT paper AND (@archived IS NULL OR archived = @archived)
  AND (@discarded IS NULL OR discarded = @discarded)
  AND (@finished IS NULL OR finished = @finished)
  AND (@fork IS NULL OR (source IS NOT NULL) = @fork)
  AND (@imported IS NULL OR (imported IS NOT NULL) = @imported)`;

const TABLES = `
  CREATE TABLE campaigns (
    key INTEGER, id TEXT PRIMARY KEY, squad TEXT, game TEXT, name TEXT, startedAt TEXT, source TEXT,
    forkDepth INTEGER, imported TEXT, archived INTEGER, version INTEGER, head INTEGER, depth INTEGER, moments INTEGER,
    drafts INTEGER, undone INTEGER, revealed INTEGER, paper INTEGER, discarded INTEGER, wasArchived INTEGER,
    finished INTEGER
  ) WITHOUT ROWID;
  CREATE INDEX campaigns_of_squad ON campaigns (squad, key);
  CREATE TABLE seeds (campaign TEXT PRIMARY KEY, seed TEXT) WITHOUT ROWID`;

/** The projected campaigns. `key` numbers each squad's in the order in which they were started. */
@Injectable()
export class CampaignRows {
  private readonly cached = new RowCache<CachedCampaign>(this.readModel, {
    most: CAMPAIGNS_KEPT,
    write: (id, { name, version, head, depth, moments, drafts, undone, revealed, ...flags }) =>
      this.update.run(
        name,
        ...[flags.archived, flags.discarded, flags.wasArchived, flags.finished].map(Number),
        version,
        head,
        depth,
        moments,
        drafts,
        undone,
        revealed,
        id,
      ),
  });
  private readonly select = this.readModel.prepare<[string], Row>('SELECT * FROM campaigns WHERE id = ?');
  private readonly selectPaper = this.readModel.prepare<[string, string], Row>(
    'SELECT * FROM campaigns WHERE squad = ? AND game = ? AND paper',
  );
  private readonly selectAll = this.readModel.prepare<[string], Row>(
    'SELECT * FROM campaigns WHERE squad = ? ORDER BY key',
  );
  private readonly insert = this.readModel.prepare<[Pick<Row, keyof Started>]>(`
      INSERT INTO campaigns VALUES (
        (SELECT coalesce(max(key), 0) + 1 FROM campaigns WHERE squad = @squad),
        @id, @squad, @game, @name, @startedAt, @source, @forkDepth, @imported, 0, 0, 0, 0, 0, 0, 0, 0, @paper, 0, 0, 0
      )`);
  private readonly update = this.readModel.prepare<(number | string | null)[]>(`
      UPDATE campaigns SET name = ?, archived = ?, discarded = ?, wasArchived = ?, finished = ?,
        version = ?, head = ?, depth = ?, moments = ?, drafts = ?, undone = ?, revealed = ?
      WHERE id = ?`);
  private readonly insertSeed = this.readModel.prepare<[string, string]>('REPLACE INTO seeds VALUES (?, ?)');
  private readonly selectSeed = this.readModel.prepare<[string], { seed: string }>(
    'SELECT seed FROM seeds WHERE campaign = ?',
  );
  private readonly selectPage = this.readModel.prepare<[Where & { before: number; limit: number }], Row>(
    `SELECT * FROM campaigns WHERE ${WHERE} AND key < @before ORDER BY key DESC LIMIT @limit`,
  );
  private readonly count = this.readModel.prepare<[Where], { total: number }>(
    `SELECT count(*) AS total FROM campaigns WHERE ${WHERE}`,
  );

  constructor(private readonly readModel: ReadModel) {
    readModel.define(TABLES);
  }

  add(campaign: Started, seed: string): void {
    const { id, source, imported } = campaign;
    this.insert.run({
      ...campaign,
      paper: campaign.paper ? 1 : 0,
      source: source && JSON.stringify(source),
      imported: imported && JSON.stringify(imported),
    });
    this.setSeed(id, seed);
  }

  setSeed(id: string, seed: string): void {
    this.insertSeed.run(id, seed);
  }

  /** Kept apart, so that no campaign on its way to a reply carries it. */
  seed(id: string): string {
    return this.selectSeed.get(id)?.seed ?? noSuchCampaign();
  }

  save(campaign: Campaign, { depth, finished }: HeadFacts): void {
    this.cached.set(campaign.id, { ...campaign, depth, finished });
  }

  /** A fork has drafts before it has a row. */
  countDraft(id: string): void {
    const found = this.find(id);
    if (found) this.save({ ...found, version: found.version + 1, drafts: found.drafts + 1 }, found);
  }

  find(id: string): CachedCampaign | undefined {
    return this.cached.get(id, () => {
      const row = this.select.get(id);
      return row && campaignOf(row);
    });
  }

  get(id: string): Campaign {
    return this.find(id) ?? noSuchCampaign();
  }

  paperSheet(squad: string, game: Campaign['game']): Campaign | undefined {
    const row = this.selectPaper.get(squad, game);
    return row && campaignOf(row);
  }

  allOf(squad: string): Campaign[] {
    return this.selectAll.all(squad).map(campaignOf);
  }

  /** Newest first, without the paper sheets. */
  page(squad: string, filter: CampaignFilter, { first, after }: PageRequest): Page<Campaign> {
    const flag = (field: keyof CampaignFilter): number | null =>
      filter[field] === null ? null : Number(filter[field]);
    const where = {
      squad,
      archived: flag('archived'),
      discarded: flag('discarded'),
      finished: flag('finished'),
      fork: flag('fork'),
      imported: flag('imported'),
    };
    const rows = this.selectPage.all({ ...where, before: after ?? Number.MAX_SAFE_INTEGER, limit: first + 1 });
    const items = rows.map((row) => ({ cursor: row.key, item: campaignOf(row) }));
    return pageOf(items, first, this.count.get(where)?.total ?? 0);
  }
}

function campaignOf(row: Row): CachedCampaign {
  return {
    ...row,
    imported: row.imported === null ? null : parseStoredJson<ImportDetails>(row.imported),
    archived: row.archived === 1,
    discarded: row.discarded === 1,
    wasArchived: row.wasArchived === 1,
    finished: row.finished === 1,
    paper: row.paper === 1,
    source: row.source === null ? null : parseStoredJson<ForkSource>(row.source),
  };
}

function noSuchCampaign(): never {
  throw new Failure('NOT_FOUND', say('campaign.unknown'));
}
