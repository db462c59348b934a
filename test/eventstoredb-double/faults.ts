import { setTimeout as sleep } from 'node:timers/promises';
import { status, type Metadata } from '@grpc/grpc-js';
import { failure, type Failure } from './messages';

export type Loss = 'drop' | 'silence';

/** The misbehaviour that a test has asked for. */
export class Faults {
  delayMs = 0;
  silent = false;
  denied = false;
  electing = false;
  leaderPort: number | undefined;
  readonly losses: Loss[] = [];

  constructor(private readonly dropConnections: () => void) {}

  clear(): void {
    this.delayMs = 0;
    this.silent = false;
    this.denied = false;
    this.electing = false;
    this.leaderPort = undefined;
    this.losses.length = 0;
  }

  /** Whether to serve a request, once any delay has passed. */
  async admits(): Promise<boolean> {
    if (this.delayMs > 0) await sleep(this.delayMs, undefined, { ref: false });
    return !this.silent;
  }

  refusal(request: Metadata): Failure | undefined {
    if (this.electing) return failure(status.UNAVAILABLE, 'Server Is Not Ready');
    if (this.denied) return failure(status.PERMISSION_DENIED, 'Access Denied', { exception: 'access-denied' });
    if (this.leaderPort === undefined || request.get('requires-leader')[0] !== 'true') return undefined;
    return failure(status.NOT_FOUND, 'Leader info available', {
      exception: 'not-leader',
      'leader-endpoint-host': '127.0.0.1',
      'leader-endpoint-port': String(this.leaderPort),
    });
  }

  /** Asked after an append has been committed. */
  losesReply(): boolean {
    const loss = this.losses.shift();
    if (loss === 'drop') this.dropConnections();
    return loss !== undefined;
  }
}
