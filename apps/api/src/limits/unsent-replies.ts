import { LIMITS } from '@debrief/engine';

/** What a pending write costs beside its text. */
const OVERHEAD_BYTES = 1024;

interface Connection {
  destroy(): void;
}

/** Replies that their clients have not yet taken. When there are too many, whoever has the most is cut off. */
export class UnsentReplies {
  total = 0;
  private readonly unsent = new Map<Connection, number>();

  /** Gives what to call, once, when the reply has left or its connection is gone. */
  hold(connection: Connection, length: number): () => void {
    while (this.total > LIMITS.unsentBytes) this.cutSlowest();
    const bytes = length + OVERHEAD_BYTES;
    this.add(connection, bytes);
    return () => this.add(connection, -bytes);
  }

  private cutSlowest(): void {
    const [connection, bytes] = [...this.unsent].reduce((most, each) => (each[1] > most[1] ? each : most));
    this.add(connection, -bytes);
    connection.destroy();
  }

  private add(connection: Connection, change: number): void {
    const before = this.unsent.get(connection) ?? 0;
    const after = Math.max(0, before + change);
    this.total += after - before;
    if (after) this.unsent.set(connection, after);
    else this.unsent.delete(connection);
  }
}
