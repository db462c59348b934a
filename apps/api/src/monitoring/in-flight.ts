import { say } from '@debrief/engine';
import { Failure } from '@debrief/journal';

/** The work that the server has accepted and not yet finished. */
export class InFlight {
  size = 0;
  private onIdle: (() => void) | undefined;

  get isDraining(): boolean {
    return this.onIdle !== undefined;
  }

  /** Takes a new request, unless the server is stopping. Gives what to call, once, at its end. */
  accept(): () => void {
    if (this.isDraining) throw new Failure('UNAVAILABLE', say('api.stopping'));
    return this.hold();
  }

  /** For part of an accepted request that goes on even if its client leaves. */
  hold(): () => void {
    this.size++;
    return () => {
      if (--this.size === 0) this.onIdle?.();
    };
  }

  /** Accepts nothing more, and resolves when all is finished or the time is up. */
  drain(mostMs: number): Promise<void> {
    return new Promise((resolve) => {
      this.onIdle = resolve;
      if (this.size === 0) resolve();
      else setTimeout(resolve, mostMs).unref();
    });
  }
}
