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
