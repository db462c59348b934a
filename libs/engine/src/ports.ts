import type { EventStore } from '@debrief/event-store';
import type { SqlDatabase } from '@debrief/journal';
import type { Host } from '@debrief/squads';
import type { GraphQLSchema } from 'graphql';

/** Where other devices reach the host, for invitations. */
export interface Origins {
  readonly lanOrigin: string | null;
  readonly publicOrigin: string | null;
}

/** What a host gives the engine, besides hashing, signing and the log, which it gives to `setPlatform`. */
export abstract class Ports {
  /** The host closes it, after the application. */
  abstract readonly store: EventStore;
  abstract readonly projections: SqlDatabase;
  /** Of Debrief. Projections that another version made are made again. */
  abstract readonly version: string;

  /** A server, unless it says otherwise. */
  abstract readonly kind?: Host['kind'];
  abstract readonly origins?: () => Origins;
  /** Shows how far the engine has read the log at its start, from 0 to 1. */
  abstract readonly showProgress?: (share: () => number, reading: Promise<void>) => Promise<void>;
  /** Wraps the resolvers of the mutations, to time or log them. */
  abstract readonly watchCommands?: (schema: GraphQLSchema) => void;
}
