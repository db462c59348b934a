const COST_PER_TURN = 100;

interface Turn {
  cost: number;
  readonly begun: Promise<void>;
  readonly begin: () => void;
}

/**
 * Promises never give way to the event loop by themselves, so a long execution would hold up everyone. Long ones
 * go round instead, one of them for each pass of the event loop.
 */
export class Turns {
  private static readonly round = new Set<Turns>();
  private static next: NodeJS.Immediate | undefined;
  private readonly waiting: Turn[] = [];

  /** Resolves when work of this cost may begin. */
  wait(cost: number): Promise<void> {
    let last = this.waiting.at(-1);
    if (!last || last.cost >= COST_PER_TURN) {
      let begin = (): void => undefined;
      const begun = new Promise<void>((resolve) => (begin = resolve));
      last = { cost: 0, begun, begin };
      this.waiting.push(last);
      Turns.round.add(this);
      Turns.next ??= setImmediate(() => Turns.goOn());
    }
    last.cost += cost;
    return last.begun;
  }

  /** What waits never begins. */
  abandon(): void {
    this.waiting.length = 0;
    Turns.round.delete(this);
  }

  private static goOn(): void {
    const [first] = Turns.round;
    if (first) {
      first.waiting.shift()?.begin();
      Turns.round.delete(first);
      if (first.waiting.length) Turns.round.add(first);
    }
    Turns.next = Turns.round.size ? setImmediate(() => Turns.goOn()) : undefined;
  }
}
