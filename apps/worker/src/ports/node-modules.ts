// Stands in for every module of Node that Nest imports. It has only what Nest calls when there is no server.
export { v4 as randomUUID } from 'uuid';

export const { performance } = globalThis;

export const types = { isNativeError: (value: unknown): boolean => value instanceof Error };

/** These are named as the libraries load, by parts that never run here. */
export const Transform = Object;
export const promisify = (): undefined => undefined;
export default undefined;
