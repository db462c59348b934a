import type { EncodedRecord } from '../encoding';
import { WrongRevision } from '../errors';
import type { Appended } from '../event-store';
import type { EventsTable, Row } from './events-table';

interface Append {
  readonly stream: string;
  readonly from: number;
  readonly records: readonly EncodedRecord[];
  resolve(appended: Appended): void;
  reject(error: unknown): void;
}

export interface Writes {
  written(rows: readonly Row[]): void;
  /** Gives what the appends are rejected with. */
  failed(error: unknown): unknown;
}

/** Writes the appends of one turn of the event loop in one transaction, so that they share an fsync. */
export class AppendQueue {
  private waiting: Append[] = [];
  private due: NodeJS.Immediate | undefined;

  constructor(
    private readonly table: EventsTable,
    private readonly writes: Writes,
  ) {}

  add(stream: string, from: number, records: readonly EncodedRecord[]): Promise<Appended> {
    this.due ??= setImmediate(() => this.flush());
    return new Promise((resolve, reject) => this.waiting.push({ stream, from, records, resolve, reject }));
  }

  flush(): void {
    clearImmediate(this.due);
    this.due = undefined;
    const appends = this.waiting.splice(0);
    if (!appends.length) return;
    try {
      const outcomes = this.table.atomically(appends.length, () => appends.map((append) => this.write(append)));
      this.writes.written(outcomes.flatMap(({ rows }) => rows));
      for (const { append, last } of outcomes) {
        if (last) append.resolve({ revision: last.revision, position: last.position });
        else append.reject(new WrongRevision(append.stream, append.from - 1));
      }
    } catch (error) {
      const failure = this.writes.failed(error);
      for (const append of appends) append.reject(failure);
    }
  }

  private write(append: Append): { append: Append; rows: Row[]; last: Appended | undefined } {
    const { stream, from, records } = append;
    const rows = this.table.insert(stream, from, records);
    return { append, rows, last: rows.at(-1) ?? this.table.findAppend(stream, from, records) };
  }
}
