import { createReadStream } from 'node:fs';
import type { EventStore } from '@debrief/event-store';
import { Failure } from '@debrief/journal';
import { newHeader, type Trailer } from './file/format';
import { readAppends } from './file/read';
import { backupText } from './file/write';
import { logUpTo, type Progress } from './whole-log';

/** The whole log as it stood at one instant. It only ever grows, so play can go on meanwhile. */
export class Backup {
  /** Known once the text has been read to its end. */
  trailer: Trailer | undefined;

  constructor(
    private readonly store: EventStore,
    private readonly progress?: Progress,
  ) {}

  async *text(): AsyncGenerator<string> {
    const last = await this.store.lastPosition();
    this.trailer = yield* backupText(newHeader(null, last), logUpTo(this.store, last, this.progress));
  }

  /** Whether an earlier backup holds an append that is damaged in the log, and so missing from this one. */
  async lacksSomeOf(file: string): Promise<boolean> {
    const saved = new Map(Object.entries(this.trailer?.damaged ?? {}));
    if (!saved.size) return false;
    try {
      for await (const { stream, revision } of readAppends({ open: () => createReadStream(file) }))
        if (revision >= (saved.get(stream) ?? Infinity)) return true;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
    }
    return false;
  }
}
