import { Projector, ReadModel, type Projection, type Recorded, type Statement } from '@debrief/journal';
import { Injectable } from '@nestjs/common';
import { campaignStream } from '../campaign';
import { CampaignRows } from '../state/campaign-rows';
import { campaignOfKey } from './imported';

/** Tells whether a squad already has a play, under any of its keys. */
@Injectable()
export class KnownPlays implements Projection {
  private readonly insert: Statement<[string, string]>;
  private readonly select: Statement<[string, string], object>;

  constructor(
    readModel: ReadModel,
    projector: Projector,
    private readonly campaigns: CampaignRows,
  ) {
    readModel.define('CREATE TABLE play_keys (squad TEXT, key TEXT, PRIMARY KEY (squad, key)) WITHOUT ROWID');
    this.insert = readModel.prepare('INSERT OR IGNORE INTO play_keys VALUES (?, ?)');
    this.select = readModel.prepare('SELECT 1 FROM play_keys WHERE squad = ? AND key = ?');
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
