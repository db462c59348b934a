import { randomUUID } from 'node:crypto';
import { ReadResp, type ReadReq } from '@eventstore/db-client/generated/streams_pb';
import type { ServerWritableStream } from '@grpc/grpc-js';
import type { Faults } from './faults';
import type { Log, Recorded } from './log';
import { eventResponse } from './messages';

const DEFAULT_SEARCH_WINDOW = 32;

type Call = ServerWritableStream<ReadReq, ReadResp>;
type Filter = ReadReq.Options.FilterOptions | undefined;

/** The open subscriptions to `$all`. */
export class Subscriptions {
  private readonly senders = new Map<Call, () => void>();

  constructor(
    private readonly log: Log,
    private readonly faults: Faults,
  ) {
    log.watchers.add(() => this.sendNews());
  }

  get count(): number {
    return this.senders.size;
  }

  open(call: Call, from: ReadReq.Options.AllOptions, filter: Filter): void {
    const { all } = this.log;
    const window = (filter?.getMax() || DEFAULT_SEARCH_WINDOW) * (filter?.getCheckpointintervalmultiplier() ?? 1);
    let next = from.hasEnd() ? all.length : this.log.indexAt(Number(from.getPosition()?.getCommitPosition() ?? -1) + 1);
    let scanned = 0;
    let caughtUp = false;

    // Like a real server, it sends no faster than the client reads. A client that leaves early costs only what it got.
    const send = (): void => {
      while (next < all.length) {
        if (call.writableNeedDrain) return;
        const event = all[next++];
        if (matches(filter, event)) call.write(eventResponse(event));
        if (filter && ++scanned % window === 0) call.write(checkpoint(event));
      }
      if (caughtUp) return;
      caughtUp = true;
      const last = all.at(-1);
      if (filter && last) call.write(checkpoint(last));
      call.write(new ReadResp().setCaughtUp(new ReadResp.CaughtUp()));
    };

    call.write(new ReadResp().setConfirmation(new ReadResp.SubscriptionConfirmation().setSubscriptionId(randomUUID())));
    send();

    this.senders.set(call, send);
    call.on('drain', () => this.sendNews());
    call.on('cancelled', () => this.senders.delete(call));
  }

  sendNews(): void {
    if (!this.faults.silent) for (const send of this.senders.values()) send();
  }

  stall(): void {
    this.senders.clear();
  }

  end(): void {
    for (const call of this.senders.keys()) call.end();
    this.senders.clear();
  }
}

function matches(filter: Filter, event: Recorded): boolean {
  const expression = filter?.getStreamIdentifier() ?? filter?.getEventType();
  if (!expression) return true;
  const subject = filter?.hasStreamIdentifier() ? event.stream : event.type;
  if (expression.getRegex()) return new RegExp(expression.getRegex()).test(subject);
  return expression.getPrefixList().some((prefix) => subject.startsWith(prefix));
}

function checkpoint({ position }: Recorded): ReadResp {
  const at = String(position);
  return new ReadResp().setCheckpoint(new ReadResp.Checkpoint().setCommitPosition(at).setPreparePosition(at));
}
