import { platform } from '@debrief/platform';
import { valuesOf, type SqlConnection } from './sql';

/** Some of the projected rows: those of a squad or of a campaign, by the column of that name, or else the directory. */
export type RowGroup = { readonly column: 'squad' | 'campaign'; readonly id: string } | { readonly column: null };

/** All of a squad's rows, given its streams. */
export function rowGroupsOf(squad: string, streams: readonly string[]): RowGroup[] {
  const campaigns = streams.flatMap((stream) => /^campaign-(.+)/.exec(stream)?.[1] ?? []);
  return [{ column: 'squad', id: squad }, ...campaigns.map((id) => ({ column: 'campaign', id }) as const)];
}

interface SqlTable {
  readonly name: string;
  readonly columns: readonly string[];
  readonly owner: RowGroup['column'];
}

/**
 * Adds up the CRC-32 of rows. SQLite's own check finds a broken page, but not a changed value, and it reads the whole
 * file. A sum can be kept up to date as rows come and go, by triggers, and can be checked for one squad alone.
 */
export class Checksums {
  private readonly tables: readonly SqlTable[];
  private sum = 0;

  constructor(private readonly db: SqlConnection) {
    const names = (sql: string): string[] => valuesOf(db, sql).map(String);
    this.tables = names(`SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'checkpoints'`).map((name) => {
      const columns = names(`SELECT name FROM pragma_table_info('${name}')`);
      return { name, columns, owner: (['squad', 'campaign'] as const).find((it) => columns.includes(it)) ?? null };
    });
  }

  /** No sum is known without it. */
  followChanges(): void {
    const { db } = this;
    db.function?.(
      'add_row',
      (sign: number, row: string) => (this.sum = (this.sum + sign * platform.crypto.crc32(row)) | 0),
    );
    // Without this, REPLACE would not report the row that it deletes.
    db.exec('PRAGMA recursive_triggers = ON');
    for (const table of this.tables) {
      const [added, removed] = [`SELECT ${addRow(table, 'NEW', 1)};`, `SELECT ${addRow(table, 'OLD', -1)};`];
      for (const [change, body] of Object.entries({ INSERT: added, DELETE: removed, UPDATE: removed + added }))
        db.exec(`CREATE TEMP TRIGGER ${table.name}_${change} AFTER ${change} ON ${table.name} BEGIN ${body} END`);
    }
  }

  /** By how much the rows' sum has changed since the last call. */
  takeChange(): number {
    const { sum } = this;
    this.sum = 0;
    return sum;
  }

  sumOf(part: RowGroup): number {
    this.forEachTable(part, (table) => `SELECT count(${addRow(table, table.name, 1)}) FROM`);
    return this.takeChange();
  }

  delete(part: RowGroup): void {
    this.forEachTable(part, () => 'DELETE FROM');
  }

  private forEachTable(part: RowGroup, verb: (table: SqlTable) => string): void {
    for (const table of this.tables.filter(({ owner }) => owner === part.column)) {
      if (part.column) this.db.prepare(`${verb(table)} ${table.name} WHERE ${part.column} = ?`).run(part.id);
      else this.db.exec(`${verb(table)} ${table.name}`);
    }
  }
}

function addRow({ columns }: SqlTable, row: string, sign: number): string {
  return `add_row(${sign}, concat_ws(',', ${columns.map((column) => `${row}."${column}"`).join(', ')}))`;
}
