export const limits = {
  /** In one import: files, plays of our games, and plays of all. */
  files: 200,
  plays: 5000,
  entries: 50_000,
  /** For one play. */
  keys: 4,
  names: 20,
  minutes: 10_000,
  /** In characters. */
  name: 80,
  comment: 4000,
} as const;
