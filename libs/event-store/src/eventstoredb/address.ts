import { StoreUnavailable } from '../errors';

const CONNECTION_STRING = /^(esdb|esdb\+discover):\/\/(?:([^:/?]+):([^/?]+)@)?([^/?@]+)\/?(?:\?([^@]*))?$/;
const HOST = /^[\w.-]+(?::(\d{1,5}))?$/;

/** Credentials are kept apart, because the client quotes its connection string in errors and warnings. */
export interface Address {
  readonly scheme: string;
  readonly hosts: string;
  readonly settings: string;
  readonly credentials: { readonly username: string; readonly password: string } | undefined;
}

export function parseAddress(url: string): Address {
  const [, scheme, username, password, hosts, settings = ''] = CONNECTION_STRING.exec(url.trim()) ?? [];
  if (!scheme || !hosts?.split(',').every(isHost)) throw malformed();
  try {
    const credentials =
      username && password
        ? { username: decodeURIComponent(username), password: decodeURIComponent(password) }
        : undefined;
    return { scheme, hosts, settings, credentials };
  } catch {
    throw malformed();
  }
}

export function connectionString({ scheme, hosts, settings }: Address): string {
  // A later setting wins. Discovery is brief because we retry it ourselves and cannot cancel it.
  const all = ['maxDiscoverAttempts=1', 'gossipTimeout=2', settings, 'throwOnAppendFailure=true'];
  return `${scheme}://${hosts}?${all.filter(Boolean).join('&')}`;
}

/** The client's own setting for how long a call may take. */
export function deadlineOf({ settings }: Address): number | undefined {
  const given = /(?:^|&)defaultDeadline=([1-9]\d{0,6})(?:&|$)/i.exec(settings)?.[1];
  return given === undefined ? undefined : Number(given);
}

export function usesTls({ settings }: Address): boolean {
  return !/(^|&)tls=false(&|$)/i.test(settings);
}

function isHost(host: string): boolean {
  const match = HOST.exec(host);
  return match !== null && Number(match[1] ?? 0) <= 65_535;
}

function malformed(): StoreUnavailable {
  return new StoreUnavailable(
    'The EventStoreDB URL is malformed: expected esdb://[user:password@]host:2113[?tls=false], with the password percent-encoded.',
  );
}
