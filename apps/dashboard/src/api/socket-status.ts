import { sharedValue } from '../device/shared-value';

/** False from when the socket is lost until it is back. */
export const socketIsUp = sharedValue(true);
