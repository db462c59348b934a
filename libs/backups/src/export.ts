import type { EventStore } from '@debrief/event-store';
import { Failure } from '@debrief/journal';
import { DeletedSquads } from './deleted-squads';
import { newHeader } from './file/format';
import { readAppends, readHeader } from './file/read';
import type { FileSource } from './file/text';
import { backupText, type BackupSummary } from './file/write';
import { logUpTo, type Progress } from './whole-log';

/** The whole log as it stood at one instant. Its streams only grow, so play can go on meanwhile. */
export class Backup {
  /** Known once the text has been read to its end. */
  saved: BackupSummary | undefined;

  constructor(
    private readonly store: EventStore,
    private readonly progress?: Progress,
  ) {}

  async *text(): AsyncGenerator<string> {
    const last = await this.store.lastPosition();
    this.saved = yield* backupText(newHeader(null, last), logUpTo(this.store, last, this.progress));
  }

  /**
   * Whether an earlier backup holds an append that this one lacks, because the log is damaged or has lost its end. With
   * `ofThisLog`, a file that has no stream in common with this one is taken for another server's, and does not count.
   * Nor does a squad that has been deleted.
   */
  async lacksSomeOf(earlier: FileSource, { ofThisLog = false } = {}): Promise<boolean> {
    const { ends, damaged = {} } = this.saved ?? {};
    let [holdsMore, isRelated] = [false, !ofThisLog];
    try {
      const deleted = await DeletedSquads.since(await readHeader(earlier), this.store);
      for await (const { stream, revision } of deleted.leaveOut(readAppends(earlier))) {
        const length = ends?.get(stream)?.length ?? 0;
        holdsMore ||= revision >= length;
        isRelated ||= length > 0 || stream in damaged;
        if (holdsMore && isRelated) return true;
      }
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
    }
    return false;
  }
}
