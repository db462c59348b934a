// What the dashboard can ask of the worker, through Comlink. The requests are those that it would send to a server.

export interface HostRequest {
  /** `/graphql`, or one of the routes under `/files`. */
  readonly path: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly body?: string | Blob | undefined;
}

export interface HostReply {
  readonly status: number;
  readonly body: string | Blob;
}

export interface Operation {
  readonly query: string;
  readonly variables?: Readonly<Record<string, unknown>> | undefined;
  readonly operationName?: string | undefined;
}

/** Why the browser's storage does not take an action. */
export type StorageFault = 'full' | 'refused';

/** The home of the squads that live on this device. */
export interface DeviceHost {
  /** Resolves once the engine has started. `onStorage` is told whenever storing fails, and when it works again. */
  start(onStorage: (fault: StorageFault | null) => void): Promise<void>;
  fetch(request: HostRequest): Promise<HostReply>;
  /** Pushes each result as JSON, and null at the end. Gives the function that ends it sooner. */
  subscribe(request: HostRequest, push: (result: string | null) => void): Promise<() => void>;
}

/** A push of the subscription `logCopy`. */
export interface CopyPage {
  readonly fromStart: boolean;
  readonly records: string;
  readonly hasMore: boolean;
}

/** Keeps copies of squads that live on a server. Each copy has a name, and is for one member. */
export interface CopyHost {
  /** Gives the argument `ends` of `logCopy`. */
  ends(copy: string): Promise<string>;
  add(copy: string, page: CopyPage): Promise<void>;
  /**
   * Answers as the server would once it had the `waiting` commands. The request is a query, or one of those commands
   * again. Null if the copy has never been whole.
   */
  forecast(copy: string, waiting: readonly Operation[], request: HostRequest): Promise<HostReply | null>;
  remove(copy: string): Promise<void>;
}

export interface WorkerHost {
  readonly device: DeviceHost;
  readonly copies: CopyHost;
}
