import { Projector, ReadModel, type Projection, type Recorded } from '@debrief/journal';
import { Injectable } from '@nestjs/common';
import { campaignStream } from '../campaign';
import { campaignOfKey } from '../import-details';
import { CampaignRows } from '../projections/campaign-rows';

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

  apply(recorded: Recorded): void {
    if (!campaignStream.holds(recorded) || recorded.body.type !== 'CampaignStarted') return;
    for (const key of recorded.body.imported?.keys ?? []) this.insert.run(recorded.body.squad, key);
  }

  has(squad: string, keys: readonly string[]): boolean {
    const isOwn = (key: string): boolean => this.campaigns.find(campaignOfKey(key) ?? '')?.squad === squad;
    return keys.some((key) => this.select.get(squad, key) !== undefined || isOwn(key));
  }
}
