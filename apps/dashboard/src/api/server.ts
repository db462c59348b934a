import { sharedValue } from '../device/shared-value';

const TIMEOUT_MS = 15_000;
const PING_EVERY_MS = 1000;

/** On a dying Wi-Fi a request hangs for minutes; giving up lets it be sent again. */
export const fetchFromServer: typeof fetch = (input, init) => {
  const controller = new AbortController();
  init?.signal?.addEventListener('abort', () => controller.abort());
  setTimeout(() => controller.abort(new Error('Timed out')), TIMEOUT_MS);
  return fetch(input, { ...init, signal: controller.signal });
};

/** From when a request got no answer until the server answers again. */
export const serverIsSilent = sharedValue(false);

export async function serverAnswers(): Promise<boolean> {
  const ping = { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{"query":"{__typename}"}' };
  return fetchFromServer('/graphql', ping).then(
    ({ status }) => status < 500,
    () => false,
  );
}

export function reportSilence(): void {
  if (serverIsSilent.read()) return;
  serverIsSilent.write(true);
  void (async () => {
    do await new Promise((resolve) => setTimeout(resolve, PING_EVERY_MS));
    while (!(await serverAnswers()));
    serverIsSilent.write(false);
  })();
}
