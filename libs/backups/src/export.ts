import type { EventStore } from '@debrief/event-store';
import { Failure } from '@debrief/journal';
import { newHeader } from './file/format';
import { readAppends } from './file/read';
import type { FileSource } from './file/text';
import { backupText, type BackupSummary } from './file/write';
import { logUpTo, type Progress } from './whole-log';

/** The whole log as it stood at one instant. It only ever grows, so play can go on meanwhile. */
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
   */
  async lacksSomeOf(earlier: FileSource, { ofThisLog = false } = {}): Promise<boolean> {
    const { ends, damaged = {} } = this.saved ?? {};
    let [holdsMore, isRelated] = [false, !ofThisLog];
    try {
      for await (const { stream, revision } of readAppends(earlier)) {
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
