import { DELETIONS } from './deletions';
import { RowStore, type NewRow, type Row } from './row-store';

/* oxlint-disable typescript/require-await -- The interface is asynchronous. */

/** A log that lasts as long as its process, for play that is thrown away. */
export class MemoryStore extends RowStore {
  readonly description = 'the log in memory';
  private rows: Row[] = [];
  private readonly streams = new Map<string, Row[]>();

  /** The rows that it starts with are in the order of their positions. */
  constructor(rows: readonly Row[] = []) {
    super();
    for (const row of rows) this.keep(row);
  }

  protected async addRows(stream: string, expectedRevision: number, rows: readonly NewRow[]): Promise<number | null> {
    if ((this.streams.get(stream)?.length ?? 0) !== expectedRevision + 1) return null;
    return this.addAtEnd(rows);
  }

  protected async deleteRows(streams: readonly string[], rowsFrom: (revision: number) => NewRow[]): Promise<number> {
    const position = this.addAtEnd(rowsFrom(this.streams.get(DELETIONS)?.length ?? 0));
    for (const stream of streams) this.streams.delete(stream);
    this.rows = this.rows.filter(({ stream }) => this.streams.has(stream));
    return position;
  }

  protected async readRows(stream: string, from: number, limit: number): Promise<Row[]> {
    return this.streams.get(stream)?.slice(from, from + limit) ?? [];
  }

  protected async readRowsAfter(position: number, limit: number): Promise<Row[]> {
    const first = this.rows.findLastIndex((row) => row.position <= position) + 1;
    return this.rows.slice(first, first + limit);
  }

  protected async readLastPosition(): Promise<number | null> {
    return this.rows.at(-1)?.position ?? null;
  }

  private addAtEnd(rows: readonly NewRow[]): number {
    let position = this.rows.at(-1)?.position ?? 0;
    for (const row of rows) this.keep({ ...row, position: ++position });
    return position;
  }

  private keep(row: Row): void {
    const stream = this.streams.get(row.stream) ?? [];
    this.streams.set(row.stream, stream);
    for (const list of [this.rows, stream]) list.push(row);
  }
}
