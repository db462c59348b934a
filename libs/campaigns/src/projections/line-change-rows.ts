import { ReadModel, type Recorded } from '@debrief/journal';
import { Injectable } from '@nestjs/common';
import { countsForSquad, type Campaign, type CampaignEvent } from '../campaign';

export const lineChangeCauses = ['play', 'undo', 'redo', 'rewind', 'amendment', 'discard', 'restore'] as const;

/** A record changed which of a campaign's moments count. A head is null where none do. */
export interface LineChange {
  /** Its place among the squad's changes, from 1. */
  readonly number: number;
  /** The start of the record's hash. */
  readonly hash: string;
  readonly campaign: string;
  readonly formerHead: number | null;
  readonly head: number | null;
  readonly cause: (typeof lineChangeCauses)[number];
  readonly at: string;
  readonly by: string | null;
}

const HASH_LENGTH = 12;

const TABLES = `
  CREATE TABLE line_changes (
    squad TEXT, number INTEGER, hash TEXT, campaign TEXT, formerHead INTEGER, head INTEGER, cause TEXT, at TEXT, by TEXT,
    PRIMARY KEY (squad, number)
  ) WITHOUT ROWID`;

/** Each squad's changes in the order of the log, so every instance and every rebuild numbers them alike. */
@Injectable()
export class LineChangeRows {
  private readonly insert = this.readModel.prepare<[Omit<LineChange, 'number'> & { squad: string }]>(`
    INSERT INTO line_changes VALUES (
      @squad, (SELECT coalesce(max(number), 0) + 1 FROM line_changes WHERE squad = @squad),
      @hash, @campaign, @formerHead, @head, @cause, @at, @by
    )`);
  private readonly select = this.readModel.prepare<[string, number], LineChange>(
    'SELECT * FROM line_changes WHERE squad = ? AND number = ?',
  );
  private readonly selectLast = this.readModel.prepare<[string], LineChange>(
    'SELECT * FROM line_changes WHERE squad = ? ORDER BY number DESC LIMIT 1',
  );

  constructor(private readonly readModel: ReadModel) {
    readModel.define(TABLES);
  }

  add(before: Campaign, after: Campaign, { body, hash, at, by }: Recorded<CampaignEvent>): void {
    const [formerHead, head] = [countedHead(before), countedHead(after)];
    if (formerHead === head) return;
    const [{ squad, id: campaign }, cause] = [after, causeOf(body)];
    this.insert.run({ squad, hash: hash.slice(0, HASH_LENGTH), campaign, formerHead, head, cause, at, by });
  }

  find(squad: string, number: number): LineChange | undefined {
    return this.select.get(squad, number);
  }

  last(squad: string): LineChange | undefined {
    return this.selectLast.get(squad);
  }
}

function countedHead(campaign: Campaign): number | null {
  return campaign.moments && countsForSquad(campaign) ? campaign.head : null;
}

function causeOf(event: CampaignEvent): LineChange['cause'] {
  switch (event.type) {
    case 'HeadMoved':
      return event.how;
    case 'CampaignAmended':
      return 'amendment';
    case 'CampaignDiscarded':
      return 'discard';
    case 'CampaignReinstated':
      return 'restore';
    default:
      return 'play';
  }
}
