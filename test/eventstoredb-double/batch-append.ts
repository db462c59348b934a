import { Code } from '@eventstore/db-client/generated/code_pb';
import {
  AllStreamPosition,
  MaximumAppendSizeExceeded,
  StreamDeleted,
  WrongExpectedVersion,
} from '@eventstore/db-client/generated/shared_pb';
import { Status } from '@eventstore/db-client/generated/status_pb';
import { BatchAppendResp, type BatchAppendReq } from '@eventstore/db-client/generated/streams_pb';
import type { handleBidiStreamingCall } from '@grpc/grpc-js';
import { Any } from 'google-protobuf/google/protobuf/any_pb';
import { Empty } from 'google-protobuf/google/protobuf/empty_pb';
import type { Faults } from './faults';
import { MAX_APPEND_SIZE, type Expected, type Log, type Outcome, type Recorded } from './log';
import { nameOf, proposedOf } from './messages';

export function batchAppend(log: Log, faults: Faults): handleBidiStreamingCall<BatchAppendReq, BatchAppendResp> {
  return (call) => {
    const unfinished = new Map<string | undefined, BatchAppendReq[]>();

    call.on('data', async (request: BatchAppendReq) => {
      const correlation = request.getCorrelationId()?.getString();
      const parts = [...(unfinished.get(correlation) ?? []), request];
      unfinished.set(correlation, parts);
      if (!request.getIsFinal()) return;
      unfinished.delete(correlation);

      const options = parts[0]?.getOptions();
      if (!options || !(await faults.admits())) return;
      const refusal = faults.refusal(call.metadata);
      if (refusal) return void call.emit('error', refusal);

      const expected = expectedOf(options);
      const events = parts.flatMap((part) => part.getProposedMessagesList().map(proposedOf));
      const outcome = log.append(nameOf(options.getStreamIdentifier()), expected, events);
      if (faults.losesReply()) return;
      call.write(
        response(outcome, expected)
          .setCorrelationId(request.getCorrelationId())
          .setStreamIdentifier(options.getStreamIdentifier()),
      );
    });
    call.on('end', () => call.end());
  };
}

function expectedOf(options: BatchAppendReq.Options): Expected {
  if (options.hasAny()) return 'any';
  if (options.hasNoStream()) return 'no_stream';
  if (options.hasStreamExists()) return 'stream_exists';
  return Number(options.getStreamPosition());
}

function response(outcome: Outcome, expected: Expected): BatchAppendResp {
  switch (outcome.kind) {
    case 'success':
      return new BatchAppendResp().setSuccess(success(outcome.last));
    case 'wrong-revision':
      return inBandError(Code.ALREADY_EXISTS, 'WrongExpectedVersion', wrongRevision(expected, outcome.current));
    case 'deleted':
      return inBandError(Code.FAILED_PRECONDITION, 'StreamDeleted', new StreamDeleted());
    case 'too-large': {
      const detail = new MaximumAppendSizeExceeded().setMaxappendsize(MAX_APPEND_SIZE);
      return inBandError(Code.INVALID_ARGUMENT, 'MaximumAppendSizeExceeded', detail);
    }
  }
}

function success(last: Recorded | undefined): BatchAppendResp.Success {
  if (!last) return new BatchAppendResp.Success().setNoStream(new Empty()).setNoPosition(new Empty());
  const position = String(last.position);
  return new BatchAppendResp.Success()
    .setCurrentRevision(String(last.revision))
    .setPosition(new AllStreamPosition().setCommitPosition(position).setPreparePosition(position));
}

function wrongRevision(expected: Expected, current: number): WrongExpectedVersion {
  const detail = new WrongExpectedVersion();
  if (current < 0) detail.setCurrentNoStream(new Empty());
  else detail.setCurrentStreamRevision(String(current));

  if (expected === 'any') return detail.setExpectedAny(new Empty());
  if (expected === 'no_stream') return detail.setExpectedNoStream(new Empty());
  if (expected === 'stream_exists') return detail.setExpectedStreamExists(new Empty());
  return detail.setExpectedStreamPosition(String(expected));
}

function inBandError(code: Code, name: string, detail: { serializeBinary(): Uint8Array }): BatchAppendResp {
  const details = new Any();
  details.pack(detail.serializeBinary(), `event_store.client.${name}`);
  return new BatchAppendResp().setError(new Status().setCode(code).setMessage(name).setDetails(details));
}
