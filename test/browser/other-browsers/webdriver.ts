import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';

const PATIENCE_MS = 60_000;
const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

export async function until<Value>(what: string, attempt: () => Promise<Value>): Promise<Value> {
  const end = Date.now() + PATIENCE_MS;
  for (let cause; ; await pause(200)) {
    const value = await attempt().catch((error) => void (cause = error));
    if (value) return value;
    if (Date.now() > end) throw new Error(`Waited in vain for ${what}.`, { cause });
  }
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** Starts a driver, and through it a browser with an empty profile. Playwright drives only its own builds of these. */
export async function openBrowser({ command, capabilities }) {
  const port = await freePort();
  const [program, ...args] = [...command, `--port=${port}`];
  const driver = spawn(program, args, { stdio: 'ignore', detached: true });
  await once(driver, 'spawn');

  async function send(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  const endDriver = () => process.kill(-driver.pid!);
  const session = await until(program, () => send('GET', '/status'))
    .then(() => send('POST', '/session', { capabilities: { alwaysMatch: capabilities } }))
    .catch((error) => {
      endDriver();
      throw error;
    });
  const post = (path: string, body = {}) => send('POST', `/session/${session.sessionId}${path}`, body);
  const run = (script: string, ...args) => post('/execute/sync', { script, args });

  return {
    version: session.capabilities.browserVersion,
    run,
    open: (url: string) => post('/url', { url }),
    /** Firefox's own command for this goes round the service worker. */
    async reload() {
      await run('window.isOld = true; setTimeout(() => location.reload())');
      await until('the reload', () => run('return !window.isOld'));
    },
    sees: (text: string) =>
      until(`“${text}”`, () => run('return document.body.textContent.includes(arguments[0])', text)),
    /** The control that says so, or else begins so. It waits first, or two quick clicks would count as a double tap. */
    async clicks(...texts: string[]) {
      const find = `const [text] = arguments;
        const begins = (it) => it.textContent.trim().startsWith(text) || [...it.children].some(begins);
        const all = [...document.querySelectorAll('a, button:enabled, label, summary')].filter((it) => it.checkVisibility());
        const found = all.findLast((it) => it.textContent.trim() === text) ?? all.findLast(begins);
        found?.scrollIntoView({ block: 'center' });
        return found`;
      for (const text of texts) {
        await pause(600);
        await until(`“${text}”`, async () =>
          post(`/element/${(await run(find, text))[ELEMENT]}/click`).then(() => true),
        );
      }
    },
    async chooses(file: string) {
      const input = await run(`return Object.assign(document.querySelector('input[type=file]'), { hidden: false })`);
      await post(`/element/${input[ELEMENT]}/value`, { text: file });
    },
    close: () => send('DELETE', `/session/${session.sessionId}`).finally(endDriver),
  };
}
