import { startDouble, type Double } from '.';
import { Log } from './log';

export interface Cluster {
  readonly url: string;
  readonly nodes: readonly Double[];
  leader(): Double;
  /** The next node takes over, and the others send their callers to it. */
  changeLeader(): void;
  stop(): Promise<void>;
}

/** Three doubles over one log, as if replication took no time. */
export async function startCluster(): Promise<Cluster> {
  const log = new Log();
  const nodes = await Promise.all([1, 2, 3].map(() => startDouble(log)));
  let terms = -1;
  const leader = (): Double => nodes[terms % nodes.length];

  function changeLeader(): void {
    terms++;
    leader().recover();
    for (const node of nodes) if (node !== leader()) node.followLeader(leader());
  }

  changeLeader();
  return {
    url: `esdb://${nodes.map(({ port }) => `127.0.0.1:${port}`).join(',')}?tls=false`,
    nodes,
    leader,
    changeLeader,
    stop: async () => void (await Promise.all(nodes.map((node) => node.stop()))),
  };
}
