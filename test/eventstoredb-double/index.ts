import { GossipService } from '@eventstore/db-client/generated/gossip_grpc_pb';
import { ServerFeaturesService } from '@eventstore/db-client/generated/serverfeatures_grpc_pb';
import { StreamsService } from '@eventstore/db-client/generated/streams_grpc_pb';
import { Server } from '@grpc/grpc-js';
import { append } from './append';
import { batchAppend } from './batch-append';
import { Faults, type Loss } from './faults';
import { openFrontDoor } from './front-door';
import { gossip, serverFeatures } from './introductions';
import { Log } from './log';
import { read } from './read';
import { Subscriptions } from './subscriptions';
import { tombstone } from './tombstone';

/** An in-memory stand-in for one EventStoreDB 24.10 node, written from its source and documentation. */
export interface Double {
  readonly url: string;
  readonly port: number;
  readonly log: Log;
  eventsRead(): number;
  openSubscriptions(): number;

  /** Cuts every connection once. New ones are accepted. */
  dropConnections(): void;
  /** Commits the next append, then cuts every connection or just never answers. Each call loses one more reply. */
  loseNextReply(how?: Loss): void;
  /** Leaves the open subscriptions connected and never sends them anything again. */
  stallSubscriptions(): void;
  /** Ends the open subscriptions without an error. */
  endSubscriptions(): void;

  /** Cuts every connection, now and until `recover`. */
  goDown(): void;
  /** Ignores requests and holds back subscriptions until `recover`. */
  goSilent(): void;
  /** Serves each request this much later until `recover`, even when its caller has left by then. */
  delay(milliseconds: number): void;
  /** Refuses every read and append until `recover`. */
  denyAccess(): void;
  /** Has no leader until `recover`, as in a cluster that is starting, and answers "Server Is Not Ready". */
  startElection(): void;
  /** Sends calls that require the leader to another double until `recover`. Only a shared log is replicated. */
  followLeader(leader: Double): void;
  recover(): void;
  /** Refuses connections meanwhile, then comes back on the same port with its log. */
  restart(meanwhile: () => Promise<unknown>): Promise<void>;

  stop(): Promise<void>;
}

export async function startDouble(log = new Log()): Promise<Double> {
  const server = new Server();
  const door = await openFrontDoor(server);
  const faults = new Faults(door.dropConnections);
  const subscriptions = new Subscriptions(log, faults);
  const traffic = { eventsRead: 0 };

  server.addService(ServerFeaturesService, { getSupportedMethods: serverFeatures(faults) });
  server.addService(GossipService, { read: gossip(faults, door.port) });
  server.addService(StreamsService, {
    append: append(log, faults),
    batchAppend: batchAppend(log, faults),
    read: read(log, faults, subscriptions, traffic),
    tombstone: tombstone(log, faults),
  });

  return {
    url: `esdb://127.0.0.1:${door.port}?tls=false`,
    port: door.port,
    log,
    eventsRead: () => traffic.eventsRead,
    openSubscriptions: () => subscriptions.count,
    dropConnections: door.dropConnections,
    loseNextReply: (how = 'drop') => void faults.losses.push(how),
    stallSubscriptions: () => subscriptions.stall(),
    endSubscriptions: () => subscriptions.end(),
    goDown() {
      door.accepting = false;
      door.dropConnections();
    },
    goSilent: () => void (faults.silent = true),
    delay: (milliseconds) => void (faults.delayMs = milliseconds),
    denyAccess: () => void (faults.denied = true),
    startElection: () => void (faults.electing = true),
    followLeader: (leader) => void (faults.leaderPort = leader.port),
    recover() {
      door.accepting = true;
      faults.clear();
      subscriptions.sendNews();
    },
    restart: door.shutWhile,
    stop: door.close,
  };
}
