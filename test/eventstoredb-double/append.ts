import { Empty } from '@eventstore/db-client/generated/shared_pb';
import { AppendResp, type AppendReq } from '@eventstore/db-client/generated/streams_pb';
import { status, type handleClientStreamingCall } from '@grpc/grpc-js';
import type { Faults } from './faults';
import { MAX_APPEND_SIZE, type Expected, type Log, type Proposed, type Recorded } from './log';
import { failure, nameOf, proposedOf, streamDeleted } from './messages';

const TOO_LARGE = { exception: 'maximum-append-size-exceeded', 'maximum-append-size': String(MAX_APPEND_SIZE) };

export function append(log: Log, faults: Faults): handleClientStreamingCall<AppendReq, AppendResp> {
  return (call, reply) => {
    let options: AppendReq.Options | undefined;
    const events: Proposed[] = [];

    call.on('data', (request: AppendReq) => {
      options ??= request.getOptions();
      const message = request.getProposedMessage();
      if (message) events.push(proposedOf(message));
    });

    call.on('end', async () => {
      // A call that broke off also ends, and half an append must not be written.
      if (call.cancelled || !options || !(await faults.admits())) return;
      const refusal = faults.refusal(call.metadata);
      if (refusal) return reply(refusal);

      const expected = expectedOf(options);
      const stream = nameOf(options.getStreamIdentifier());
      const outcome = log.append(stream, expected, events);
      if (faults.losesReply()) return;
      switch (outcome.kind) {
        case 'success':
          return reply(null, new AppendResp().setSuccess(success(outcome.last)));
        case 'wrong-revision':
          return reply(null, new AppendResp().setWrongExpectedVersion(wrongRevision(expected, outcome.current)));
        case 'deleted':
          return reply(streamDeleted(stream));
        case 'too-large':
          return reply(failure(status.INVALID_ARGUMENT, 'Maximum Append Size Exceeded.', TOO_LARGE));
      }
    });
  };
}

function expectedOf(options: AppendReq.Options): Expected {
  if (options.hasAny()) return 'any';
  if (options.hasNoStream()) return 'no_stream';
  if (options.hasStreamExists()) return 'stream_exists';
  return Number(options.getRevision());
}

function success(last: Recorded | undefined): AppendResp.Success {
  if (!last) return new AppendResp.Success().setNoStream(new Empty()).setNoPosition(new Empty());
  const position = String(last.position);
  return new AppendResp.Success()
    .setCurrentRevision(String(last.revision))
    .setPosition(new AppendResp.Position().setCommitPosition(position).setPreparePosition(position));
}

function wrongRevision(expected: Expected, current: number): AppendResp.WrongExpectedVersion {
  const body = new AppendResp.WrongExpectedVersion();
  if (current < 0) body.setCurrentNoStream(new Empty());
  else body.setCurrentRevision(String(current));

  if (expected === 'any') return body.setExpectedAny(new Empty());
  if (expected === 'no_stream') return body.setExpectedNoStream(new Empty());
  if (expected === 'stream_exists') return body.setExpectedStreamExists(new Empty());
  return body.setExpectedRevision(String(expected));
}
