/** Where the engine runs. */
export abstract class Host {
  /**
   * A `server` is home to squads whose members have phones of their own. A `device` is home to squads that pass it round.
   * A `copy` is no home: it holds one member's view of a server's squad, to play on while the server is silent.
   */
  abstract readonly kind: 'server' | 'device' | 'copy';
}
