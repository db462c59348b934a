import { Projector, ReadModel, streamKind, type Projection, type Recorded } from '@debrief/journal';
import { Injectable } from '@nestjs/common';
import type { Statement } from 'better-sqlite3';
import { campaignStream } from '../campaign';
import { CampaignRows } from '../state/campaign-rows';

/** Its id is that of the squad. It belongs to this server, and is in no download. */
export const arrivalStream = streamKind<{ readonly type: 'SquadArrived' }>('arrival');

/**
 * Anyone may have written the history of a squad that came as a file. It was projected once before it was let in, but
 * play on it may still break a projection. That then spoils only its own rows, where it would stop the whole server.
 */
@Injectable()
export class Quarantine implements Projection {
  /** Is told of each fault that was passed over. */
  onFault: (error: unknown) => void = () => undefined;
  private readonly insert: Statement<[string]>;
  private readonly select: Statement<[string], object>;

  constructor(
    readModel: ReadModel,
    projector: Projector,
    private readonly campaigns: CampaignRows,
  ) {
    readModel.define('CREATE TABLE IF NOT EXISTS arrivals (squad TEXT PRIMARY KEY) WITHOUT ROWID');
    this.insert = readModel.prepare('INSERT OR IGNORE INTO arrivals VALUES (?)');
    this.select = readModel.prepare('SELECT 1 FROM arrivals WHERE squad = ?');
    projector.register(this);
  }

  apply(recorded: Recorded): void {
    if (arrivalStream.holds(recorded)) this.insert.run(arrivalStream.idOf(recorded));
  }

  excuses(recorded: Recorded, error: unknown): boolean {
    const code = typeof error === 'object' && error && 'code' in error ? String(error.code) : '';
    const ofTheDisk = /^SQLITE_(?!CONSTRAINT|MISMATCH)/.test(code);
    if (ofTheDisk || !this.select.get(this.squadOf(recorded) ?? '')) return false;
    this.onFault(error);
    return true;
  }

  private squadOf(recorded: Recorded): string | undefined {
    if (!campaignStream.holds(recorded)) return /^squad-(.+)/.exec(recorded.stream)?.[1];
    return 'squad' in recorded.body ? recorded.body.squad : this.campaigns.find(campaignStream.idOf(recorded))?.squad;
  }
}
