import { proxy, type ProxyMarked, type Remote, wrap } from 'comlink';
import type { HostReply, HostRequest, StorageFault, WorkerHost } from '../../../worker/src/protocol';
import { sharedValue } from '../device/shared-value';
import { isSite, urlOf } from '../device/site';

type Exposed = { [Name in keyof WorkerHost]: WorkerHost[Name] & ProxyMarked };
type Hosts = Remote<Exposed>;

/** An engine in the worker is getting ready to answer, which takes seconds on a phone. */
export const engineIsStarting = sharedValue(isSite);
export const storageFault = sharedValue<StorageFault | null>(null);

let running: { hosts: Hosts; failed: Promise<never> } | undefined;

function start(): NonNullable<typeof running> {
  const worker = new Worker(urlOf(import.meta.env.WORKER), { type: 'module' });
  const failed = new Promise<never>((_, reject) => {
    worker.onerror = ({ message }) => {
      running = undefined;
      worker.terminate();
      reject(new Error(`The worker has failed: ${message}`));
    };
  });
  return { hosts: wrap<Exposed>(worker), failed };
}

/** Starts the worker if it is not running. Rejects if its script cannot be loaded, and the next call tries again. */
export async function withWorker<Result>(call: (hosts: Hosts) => Promise<Result>): Promise<Result> {
  const { hosts, failed } = (running ??= start());
  return Promise.race([call(hosts), failed]);
}

let startedIn: Hosts | undefined;

export function startDevice(): Promise<void> {
  return withWorker(async (hosts) => {
    if (startedIn === hosts) return;
    await hosts.device.start(proxy(storageFault.write));
    startedIn = hosts;
  });
}

export function toHostRequest(path: RequestInfo | URL, { headers, body }: RequestInit = {}): HostRequest {
  return {
    path: path instanceof Request ? path.url : String(path),
    headers: Object.fromEntries(new Headers(headers)),
    body: typeof body === 'string' || body instanceof Blob ? body : undefined,
  };
}

export function toResponse({ status, body }: HostReply): Response {
  return new Response(body, {
    status,
    headers: typeof body === 'string' ? { 'content-type': 'application/json' } : {},
  });
}

/** Sends the worker a request that would otherwise go to a server. */
export const fetchFromDevice: typeof fetch = async (path, init) => {
  try {
    await startDevice();
    return toResponse(await withWorker(({ device }) => device.fetch(toHostRequest(path, init))));
  } finally {
    engineIsStarting.write(false);
  }
};
