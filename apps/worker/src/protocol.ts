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

/** The GraphQL type `Feat`, as the dashboard asks for it. */
export interface Feat {
  readonly game: string;
  readonly title: string;
  readonly text: string | null;
  readonly people: readonly string[];
  readonly headline: string;
  readonly outcome: string;
  readonly warning: string | null;
  readonly notice: string;
  readonly checked: string | null;
  readonly card: string;
  readonly results: readonly { name: string; result: string; caveats: readonly string[] }[];
  readonly verdicts: readonly {
    title: string;
    spanName: string;
    label: string;
    reason: string;
    conditions: readonly {
      text: string;
      finding: 'HOLDS' | 'FAILS' | 'UNKNOWN';
      score: { count: number; goal: number } | null;
    }[];
    caveats: readonly string[];
    evidence: readonly { number: number; summary: string; replay: number; index: number }[];
  }[];
  readonly replays: readonly { name: string; length: number }[];
}

/** The GraphQL type `FeatEntry`. */
export interface FeatEntry {
  readonly number: number;
  readonly summary: string;
  readonly details: readonly string[];
  readonly by: string | null;
  readonly unjudged: string | null;
  readonly pieces: readonly {
    name: string;
    standing: string;
    aspects: readonly { label: string; value: string; changed: boolean }[];
  }[];
}

export type CertificateReport =
  | { readonly fault: string }
  | { readonly feat: Feat; readonly issuedAt: string; readonly fingerprint: string; readonly aboutKey: string };

/** Checks a certificate with the rules alone. It starts no engine, and stores and sends nothing. */
export interface CertificateHost {
  check(file: Blob, language: string): Promise<CertificateReport>;
  /** A page of the replay of the last certificate that held. */
  entries(replay: number, page: number, language: string): readonly FeatEntry[];
}

export interface WorkerHost {
  readonly certificates: CertificateHost;
  readonly device: DeviceHost;
  readonly copies: CopyHost;
}
