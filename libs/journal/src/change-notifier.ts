/** Tells subscribers that something changed. Changes that a slow one has not yet taken merge into one. */
export class ChangeNotifier {
  private readonly watchers = new Map<string, Set<() => void>>();

  isWatched(squad: string): boolean {
    return this.watchers.has(squad);
  }

  /** A squad's id is the topic of all its subscribers. */
  announce(topic: string): void {
    if (this.watchers.size) for (const notice of this.watchers.get(topic) ?? []) notice();
  }

  /**
   * Gives what `read` returns, at once and after each change, until the subscriber leaves. An error is the last value.
   * A `read` that has more to give calls `readAgain`, and one that has nothing to give returns undefined.
   */
  watch<Value>(
    squad: string,
    subject: string,
    read: (readAgain: () => void) => Promise<Value | Error | undefined>,
  ): AsyncIterableIterator<Value | Error> {
    const topics = [squad, subject];
    let changed = true;
    let ended = false;
    let wake: (() => void) | undefined;
    const notice = (): void => {
      changed = true;
      wake?.();
    };
    const end = (): IteratorReturnResult<undefined> => {
      ended = true;
      for (const topic of topics) {
        const watchers = this.watchers.get(topic);
        if (watchers?.delete(notice) && !watchers.size) this.watchers.delete(topic);
      }
      wake?.();
      return { done: true, value: undefined };
    };
    for (const topic of topics) this.watchers.set(topic, (this.watchers.get(topic) ?? new Set()).add(notice));

    return {
      async next() {
        for (;;) {
          if (!changed && !ended) await new Promise<void>((resolve) => (wake = resolve));
          if (ended) return end();
          changed = false;
          const value = await read(notice);
          if (value instanceof Error) end();
          if (value !== undefined) return { done: false, value };
        }
      },
      return: () => Promise.resolve(end()),
      [Symbol.asyncIterator]() {
        return this;
      },
    };
  }
}
