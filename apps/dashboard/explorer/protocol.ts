// What the dashboard tells the explorer's page, which it shows in a frame. The page itself holds no token.
import type { SubscriptionClient } from '@graphiql/toolkit';

export interface Operation {
  readonly query: string;
  /** JSON. */
  readonly variables: string;
}

/** Sends operations as one member. */
export interface Connection {
  readonly fetch: typeof fetch;
  readonly subscriptionClient: SubscriptionClient;
}

export interface ExplorerProps {
  readonly connection: Connection;
  readonly theme: 'system' | 'light' | 'dark';
  /** For a first visit. */
  readonly first: Operation;
  /** Each new one opens in a tab. */
  readonly opened: Operation | undefined;
}

declare global {
  interface Window {
    showExplorer?: (props: ExplorerProps) => void;
  }
}
