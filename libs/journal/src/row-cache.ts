import { LRUCache } from 'lru-cache';
import type { Cache, ReadModel } from './read-model';

export interface Rows<Row> {
  /** How many rows are kept, or how much of them where they have a `size`. */
  readonly most: number;
  size?(row: Row): number;
  write?(key: string, row: Row): void;
}

/**
 * Keeps the rows of a projection that every action needs. One that is `set` is written at the end of the batch of
 * records, once however often it changed. So a projection reads it from here, and anyone else may also use SQL.
 */
export class RowCache<Row extends object> implements Cache {
  private readonly kept: LRUCache<string, Row>;
  private readonly changed = new Map<string, Row>();

  constructor(
    readModel: Pick<ReadModel, 'addCache'>,
    private readonly rows: Rows<Row>,
  ) {
    this.kept = new LRUCache({ maxSize: rows.most, sizeCalculation: (row) => rows.size?.(row) ?? 1 });
    readModel.addCache(this);
  }

  get<Read extends Row | undefined>(key: string, read: () => Read): Row | Read {
    const known = this.changed.get(key) ?? this.kept.get(key);
    if (known) return known;
    const row = read();
    if (row) this.kept.set(key, row);
    return row;
  }

  set(key: string, row: Row): void {
    this.changed.set(key, row);
  }

  flush(): void {
    if (!this.changed.size) return;
    for (const [key, row] of this.changed) {
      this.rows.write?.(key, row);
      this.kept.set(key, row);
    }
    this.changed.clear();
  }

  forget(): void {
    this.changed.clear();
    this.kept.clear();
  }
}
