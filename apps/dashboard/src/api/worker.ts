import { proxy, type ProxyMarked, type Remote, wrap } from 'comlink';
import type { HostReply, HostRequest, StorageFault, WorkerHost } from '../../../worker/src/protocol';
import { sharedValue } from '../device/shared-value';
import { isSite, urlOf } from '../device/site';

type Exposed = { [Name in keyof WorkerHost]: WorkerHost[Name] & ProxyMarked };
type Hosts = Remote<Exposed>;

/** An engine in the worker is getting ready to answer, which takes seconds on a phone. */
export const engineIsStarting = sharedValue(isSite);
export const storageFault = sharedValue<StorageFault | null>(null);

/** `calls` has the way to fail each call that is under way. */
let running: { hosts: Hosts; calls: Set<(error: Error) => void> } | undefined;

function start(): NonNullable<typeof running> {
  const worker = new Worker(urlOf(import.meta.env.WORKER), { type: 'module' });
  const started = { hosts: wrap<Exposed>(worker), calls: new Set<(error: Error) => void>() };
  worker.onerror = ({ message }) => {
    if (running === started) running = undefined;
    worker.terminate();
    for (const fail of started.calls) fail(new Error(`The worker has failed: ${message}`));
  };
  return started;
}

/** Starts the worker if it is not running. Rejects if it fails or cannot be loaded, and the next call starts another. */
export function withWorker<Result>(call: (hosts: Hosts) => Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const { hosts, calls } = (running ??= start());
    calls.add(reject);
    void call(hosts)
      .then(resolve, reject)
      .finally(() => calls.delete(reject));
  });
}

let startedIn: Hosts | undefined;

export function startDevice(): Promise<void> {
  return withWorker(async (hosts) => {
    if (startedIn === hosts) return;
    await hosts.device.start(proxy(storageFault.write));
    startedIn = hosts;
    storageFault.write(null);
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

const LOOK_AGAIN_MS = 500;
let unanswered = 0;

export async function whenDeviceIsIdle(): Promise<void> {
  while (unanswered > 0) await new Promise((resolve) => setTimeout(resolve, LOOK_AGAIN_MS));
}

/** Sends the worker a request that would otherwise go to a server. */
export const fetchFromDevice: typeof fetch = async (path, init) => {
  unanswered++;
  try {
    // Waiting without need would let React draw a press before the worker hears of it.
    if (!running || startedIn !== running.hosts) await startDevice();
    return toResponse(await withWorker(({ device }) => device.fetch(toHostRequest(path, init))));
  } finally {
    unanswered--;
    engineIsStarting.write(false);
  }
};
