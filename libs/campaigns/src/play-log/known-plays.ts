import { Projector, ReadModel, type Projection, type Recorded } from '@debrief/journal';
import { Injectable } from '@nestjs/common';
import { campaignStream, type CampaignEvent } from '../campaign';
import { campaignOfKey, type LogReference } from '../import-details';
import { CampaignRows } from '../projections/campaign-rows';

export function logReferenceIn(event: CampaignEvent): LogReference | undefined {
  return event.type === 'CampaignStarted' ? event.imported : event.type === 'PlayDescribed' ? event.log : undefined;
}

/** Tells whether a squad already has a play, under any of its keys. */
@Injectable()
export class KnownPlays implements Projection {
  private readonly insert = this.readModel.prepare<[string, string]>('INSERT OR IGNORE INTO play_keys VALUES (?, ?)');
  private readonly select = this.readModel.prepare<[string, string], object>(
    'SELECT 1 FROM play_keys WHERE squad = ? AND key = ?',
  );

  constructor(
    private readonly readModel: ReadModel,
    projector: Projector,
    private readonly campaigns: CampaignRows,
  ) {
    readModel.define('CREATE TABLE play_keys (squad TEXT, key TEXT, PRIMARY KEY (squad, key)) WITHOUT ROWID');
    projector.register(this);
  }

  apply(recorded: Recorded, squad: string): void {
    if (!campaignStream.holds(recorded)) return;
    for (const key of logReferenceIn(recorded.body)?.keys ?? []) this.insert.run(squad, key);
  }

  has(squad: string, keys: readonly string[]): boolean {
    const isOwn = (key: string): boolean => this.campaigns.find(campaignOfKey(key) ?? '')?.squad === squad;
    return keys.some((key) => this.select.get(squad, key) !== undefined || isOwn(key));
  }
}
