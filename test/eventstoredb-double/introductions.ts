import { randomUUID } from 'node:crypto';
import { ClusterInfo, EndPoint, MemberInfo } from '@eventstore/db-client/generated/gossip_pb';
import { SupportedMethod, SupportedMethods } from '@eventstore/db-client/generated/serverfeatures_pb';
import { UUID, type Empty } from '@eventstore/db-client/generated/shared_pb';
import type { handleUnaryCall } from '@grpc/grpc-js';
import type { Faults } from './faults';

export function serverFeatures(faults: Faults): handleUnaryCall<Empty, SupportedMethods> {
  const methods = ['read', 'append', 'batchappend'].map((name) =>
    new SupportedMethod().setServiceName('event_store.client.streams.streams').setMethodName(name),
  );
  return async (_call, reply) => {
    if (!(await faults.admits())) return;
    reply(null, new SupportedMethods().setEventStoreServerVersion('24.10.0').setMethodsList(methods));
  };
}

/** Names only the leader: this node, unless it was told to follow another. An election leaves its state unknown. */
export function gossip(faults: Faults, ownPort: number): handleUnaryCall<Empty, ClusterInfo> {
  return async (_call, reply) => {
    if (!(await faults.admits())) return;
    const leader = new MemberInfo()
      .setInstanceId(new UUID().setString(randomUUID()))
      .setState(faults.electing ? MemberInfo.VNodeState.UNKNOWN : MemberInfo.VNodeState.LEADER)
      .setIsAlive(true)
      .setHttpEndPoint(new EndPoint().setAddress('127.0.0.1').setPort(faults.leaderPort ?? ownPort));
    reply(null, new ClusterInfo().setMembersList([leader]));
  };
}
