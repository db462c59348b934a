import { Empty } from '@eventstore/db-client/generated/shared_pb';
import { TombstoneResp, type TombstoneReq } from '@eventstore/db-client/generated/streams_pb';
import type { handleUnaryCall } from '@grpc/grpc-js';
import type { Faults } from './faults';
import type { Log } from './log';
import { nameOf, streamDeleted } from './messages';

/** At any revision, which is all that Debrief asks for. */
export function tombstone(log: Log, faults: Faults): handleUnaryCall<TombstoneReq, TombstoneResp> {
  return async (call, reply) => {
    if (!(await faults.admits())) return;
    const stream = nameOf(call.request.getOptions()?.getStreamIdentifier());
    const refusal = faults.refusal(call.metadata) ?? (log.isDeleted(stream) ? streamDeleted(stream) : null);
    if (refusal) return reply(refusal);
    log.tombstone(stream);
    if (!faults.losesReply()) reply(null, new TombstoneResp().setNoPosition(new Empty()));
  };
}
