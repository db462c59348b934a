const MIB = 2 ** 20;

/** docs/imports.md and docs/backups.md state each of these. */
export const FILE_LIMITS = {
  bytes: 16 * MIB,
  unzippedBytes: 128 * MIB,
  atOnceForASquad: 3,
  playsInACall: 50,
} as const;
