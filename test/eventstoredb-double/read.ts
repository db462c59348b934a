import { ReadReq, ReadResp } from '@eventstore/db-client/generated/streams_pb';
import { status, type handleServerStreamingCall } from '@grpc/grpc-js';
import type { Faults } from './faults';
import type { Log, Recorded } from './log';
import { eventResponse, failure, identifierOf, nameOf, streamDeleted } from './messages';
import type { Subscriptions } from './subscriptions';

export interface Traffic {
  /** Events sent in answer to reads. Subscriptions do not count. */
  eventsRead: number;
}

export function read(
  log: Log,
  faults: Faults,
  subscriptions: Subscriptions,
  traffic: Traffic,
): handleServerStreamingCall<ReadReq, ReadResp> {
  return async (call) => {
    const options = call.request.getOptions();
    if (!options || !(await faults.admits()) || call.cancelled) return;
    const refusal = faults.refusal(call.metadata);
    if (refusal) return void call.emit('error', refusal);

    const all = options.getAll();
    if (options.hasSubscription()) {
      if (all) subscriptions.open(call, all, options.getFilter());
      else call.emit('error', failure(status.UNIMPLEMENTED, 'The double subscribes only to $all.'));
      return;
    }

    const stream = options.getStream();
    const name = nameOf(stream?.getStreamIdentifier());
    if (log.isDeleted(name)) return void call.emit('error', streamDeleted(name));
    const backwards = options.getReadDirection() === ReadReq.Options.ReadDirection.BACKWARDS;
    const count = Number(options.getCount());
    if (stream && log.stream(name).length === 0) {
      const notFound = new ReadResp.StreamNotFound().setStreamIdentifier(identifierOf(name));
      call.write(new ReadResp().setStreamNotFound(notFound));
    } else {
      const events = stream
        ? page(log.stream(name), streamCut(stream, backwards), backwards, count)
        : page(log.all, allCut(log, all), backwards, count);
      traffic.eventsRead += events.length;
      for (const event of events) call.write(eventResponse(event));
    }
    call.end();
  };
}

/** A cut lies between two events, and a page runs away from it. */
function page(events: readonly Recorded[], cut: number, backwards: boolean, count: number): Recorded[] {
  const at = Math.min(cut, events.length);
  return backwards ? events.slice(Math.max(at - count, 0), at).reverse() : events.slice(at, at + count);
}

/** Stream reads are inclusive both ways. */
function streamCut(stream: ReadReq.Options.StreamOptions, backwards: boolean): number {
  if (stream.hasEnd()) return Infinity;
  return (stream.hasStart() ? 0 : Number(stream.getRevision())) + (backwards ? 1 : 0);
}

/** Reads of `$all` are inclusive forwards and exclusive backwards. */
function allCut(log: Log, all: ReadReq.Options.AllOptions | undefined): number {
  return all?.hasEnd() ? Infinity : log.indexAt(Number(all?.getPosition()?.getCommitPosition() ?? 0));
}
