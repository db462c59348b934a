const MIB = 2 ** 20;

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
