import type { Message } from '@debrief/game';
import { Failure } from '@debrief/journal';

const MIB = 1024 * 1024;

/** docs/limits.md states each of these. */
export const LIMITS = {
  bodyBytes: MIB,
  /** A WebSocket message over this is not even read, so its socket is closed. */
  frameBytes: 4 * MIB,
  /** Replies that their clients have not yet taken, all together. */
  unsentBytes: 64 * MIB,

  lines: 10_000,
  tokens: 20_000,
  depth: 20,
  aliases: 200,
  fields: 5000,
  repeats: 500,
  inputDepth: 32,
  inputValues: 20_000,
  estimatedCost: 2_000_000,
  cost: 500_000,
  seconds: 20,

  requestsPerMinute: 1200,
  /** Pings and the like are not requests, but are not free either. */
  messagesPerMinute: 12_000,
  squadsPerHour: 60,
  /** Short codes that were not found, from one address and from all together. */
  wrongCodes: { anAddress: 20, inAll: 1000, minutes: 15 },
  subscriptions: { usual: 100, most: 1000 },
  sockets: { usual: 500, most: 5000 },
} as const;

/** docs/imports.md and docs/backups.md state each of these. */
export const FILE_LIMITS = {
  bytes: 16 * MIB,
  unzippedBytes: 128 * MIB,
  atOnceForASquad: 3,
  playsInACall: 50,
  previewHeapMb: 512,
  previewSeconds: 60,
  previewsAtOnce: 2,
  /** A preview keeps a processor busy, so it counts as this many requests, and one for each 32 KiB. */
  previewRequests: 50,
  bytesARequest: 32 * 1024,
} as const;

export class LimitExceeded extends Failure {
  constructor(
    reason: Message,
    /** In seconds, when the same request may fare better later. */
    readonly retryAfter?: number,
  ) {
    super('LIMIT_EXCEEDED', reason);
  }
}
