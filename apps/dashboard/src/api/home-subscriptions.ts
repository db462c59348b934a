import type { Operation } from '../../../worker/src/protocol';
import { sharedValue } from '../device/shared-value';

interface Subscriber {
  next: (result: unknown) => void;
  /** The subscription has failed, or its home has ended it. */
  ended: () => void;
}

/** Gives the way to unsubscribe. */
export type Subscribe = (operation: Operation, subscriber: Subscriber) => () => void;

/** How to subscribe at the squad's home, which is a server or this device's worker. Undefined while it cannot push. */
export const subscribeAtHome = sharedValue<Subscribe | undefined>(undefined);
