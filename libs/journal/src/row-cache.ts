import { LRUCache } from 'lru-cache';
import type { ReadModel } from './read-model';

export interface RowCacheOptions<Row> {
  /** How many rows are kept, or how much of them where they have a `size`. */
  readonly most: number;
  size?(row: Row): number;
  write?(key: string, row: Row): void;
}

/** Keeps in memory the rows of a projection that every action needs. */
export class RowCache<Row extends object> {
  private readonly kept: LRUCache<string, Row>;

  constructor(
    readModel: Pick<ReadModel, 'addCache'>,
    private readonly rows: RowCacheOptions<Row>,
  ) {
    this.kept = new LRUCache({ maxSize: rows.most, sizeCalculation: (row) => rows.size?.(row) ?? 1 });
    readModel.addCache(this.kept);
  }

  get<Read extends Row | undefined>(key: string, read: () => Read): Row | Read {
    const row = this.kept.get(key) ?? read();
    if (row && !this.kept.has(key)) this.kept.set(key, row);
    return row;
  }

  set(key: string, row: Row): void {
    this.rows.write?.(key, row);
    this.kept.set(key, row);
  }
}
