import type { Position, RecordedEvent, ResolvedEvent, StreamingRead } from '@eventstore/db-client';
import type { Call } from './connection';
import { kindOf } from './failures';

/** Commit and prepare differ only in legacy transactions, which we never write. */
export function toPosition(position: number): Position {
  return { commit: BigInt(position), prepare: BigInt(position) };
}

export function readStream(stream: string, from: number, maxCount: number): Call<RecordedEvent[]> {
  return async ({ client, callOptions }, progress) => {
    try {
      return await drain(client.readStream(stream, { ...callOptions, fromRevision: BigInt(from), maxCount }), progress);
    } catch (error) {
      if (kindOf(error) === 'stream-not-found') return [];
      throw error;
    }
  };
}

/** Newest first, leaving out the event at `before`. */
export function readAllBackwards(before: Position | 'end', maxCount: number): Call<RecordedEvent[]> {
  return ({ client, callOptions }, progress) =>
    drain(client.readAll({ ...callOptions, direction: 'backwards', fromPosition: before, maxCount }), progress);
}

/** Always reads to the end, because leaving the loop early would leave the call open. */
async function drain(read: StreamingRead<ResolvedEvent>, progress: () => void): Promise<RecordedEvent[]> {
  const events: RecordedEvent[] = [];
  for await (const { event } of read) {
    progress();
    if (event) events.push(event);
  }
  return events;
}
