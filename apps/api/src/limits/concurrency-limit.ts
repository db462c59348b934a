import { LRUCache } from 'lru-cache';

const REMEMBERED = 50_000;

/** Counts what each key does within a window of time, which opens at its first deed. */
export class Rate {
  private readonly windows = new LRUCache<string, { count: number; readonly ends: number }>({ max: REMEMBERED });

  constructor(
    private readonly most: number,
    private readonly windowSeconds: number,
  ) {}

  /** Gives the seconds to wait, or 0 when it is within the rate. */
  count(key: string, deeds = 1): number {
    if (this.most === Infinity) return 0;
    const now = performance.now();
    let window = this.windows.get(key);
    if (!window || window.ends <= now) {
      window = { count: 0, ends: now + this.windowSeconds * 1000 };
      this.windows.set(key, window);
    }
    window.count += deeds;
    return window.count > this.most ? Math.ceil((window.ends - now) / 1000) : 0;
  }
}

/** Counts what each key holds at one time. */
export class ConcurrencyLimit {
  private readonly held = new Map<string, number>();

  constructor(readonly most: number) {}

  get total(): number {
    return [...this.held.values()].reduce((sum, count) => sum + count, 0);
  }

  /** Gives how to free the slot, or null when the key has none left. */
  take(key: string): (() => void) | null {
    if ((this.held.get(key) ?? 0) >= this.most) return null;
    this.add(key, 1);
    return () => this.add(key, -1);
  }

  private add(key: string, change: number): void {
    const count = (this.held.get(key) ?? 0) + change;
    if (count > 0) this.held.set(key, count);
    else this.held.delete(key);
  }
}
