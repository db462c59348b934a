import type { Browser } from 'playwright-core';
import { startServer } from '../e2e/server';
import { findChromium, launchChromium, TABLE_HOST } from './chromium.cjs';
import { Phone, watchTaps } from './phone';

export interface Device {
  width?: number;
  height?: number;
  locale?: string;
  /** With a mouse and a keyboard, and no touch screen. */
  laptop?: boolean;
  /** On loopback, which browsers take for a secure context, and in the whole of Chromium, which can install an app. */
  secure?: boolean;
  /** It fetches every screen ahead, as real devices do, which is slow. */
  fetchesAhead?: boolean;
  /** It keeps a copy of its squad in a worker, as real devices do, which is slow. */
  keepsCopy?: boolean;
  /** Signed in from the start. */
  credential?: { squadId: string; token: string };
}

export interface Table {
  /** A new device, which shares nothing with the others. */
  phone(device?: Device): Promise<Phone>;
  server(): Awaited<ReturnType<typeof startServer>>;
  loopbackUrl(): string;
  restart(how: 'killAndRestart' | 'rebuildAndRestart'): Promise<void>;
}

/** A device that holds this takes every screen as fetched ahead, and loads each when it is opened. */
async function fetchedAhead(url: string, origin: URL) {
  const page = await (await fetch(new URL('/', url), { headers: { accept: 'text/html' } })).text();
  const [, script] = /<script type="module"[^>]* src="([^"]+)"/.exec(page)!;
  return { name: 'debrief.fetched', value: JSON.stringify(new URL(script, origin)) };
}

/** Runs in a phone's first page. */
function fillStorage({ origin, entries }) {
  if (location.origin === origin) for (const { name, value } of entries) localStorage.setItem(name, value);
}

const skipped = !findChromium() && process.env.CI !== 'true';
const browsers: Partial<Record<'light' | 'whole', Promise<Browser>>> = {};
const phones: Phone[] = [];
let server: Awaited<ReturnType<typeof startServer>>;

const table: Table = {
  async phone({
    width = 390,
    height = 844,
    locale = 'en-GB',
    laptop,
    secure,
    fetchesAhead,
    keepsCopy,
    credential,
  } = {}) {
    const origin = new URL(server.url);
    if (!secure) origin.hostname = TABLE_HOST;
    const localStorage = credential
      ? [{ name: 'debrief.passes', value: JSON.stringify([{ ...credential, name: '', example: false }]) }]
      : [];
    if (!fetchesAhead) localStorage.push(await fetchedAhead(server.url, origin));
    const browser = await (browsers[secure ? 'whole' : 'light'] ??= launchChromium({ light: !secure }));
    const context = await browser.newContext({
      baseURL: origin.origin,
      viewport: { width, height },
      hasTouch: !laptop,
      reducedMotion: 'reduce',
      locale,
    });
    await context.addInitScript(watchTaps);
    if (!keepsCopy) await context.addInitScript('delete window.Worker');
    const phone = new Phone(await context.newPage());
    // Playwright's `storageState` would start one more process for each phone.
    const filling = await phone.page.addInitScript(fillStorage, { origin: origin.origin, entries: localStorage });
    phone.page.once('domcontentloaded', () => void filling.dispose().catch(() => undefined));
    phones.push(phone);
    return phone;
  },
  server: () => server,
  loopbackUrl: () => server.url,
  async restart(how) {
    for (const phone of phones) phone.expectsOutage = true;
    await server[how]();
    for (const phone of phones) await phone.backOnline();
  },
};

if (!skipped) {
  beforeAll(async () => {
    server = await startServer({ store: 'embedded' });
  });

  afterEach(async () => {
    const used = phones.splice(0);
    const complaints = used.flatMap((phone) => phone.complaints);
    await Promise.all(used.map((phone) => phone.page.context().close()));
    expect(complaints).toEqual([]);
  });

  afterAll(async () => {
    await Promise.allSettled(Object.values(browsers).map(async (browser) => (await browser).close()));
    await server?.stop();
  });
}

/** A spec file has one server and one browser. A test fails on any console error, or any request to another host. */
export function atTheTable(title: string, tests: (table: Table) => void) {
  if (skipped) process.stderr.write(`Skipping the browser tests of "${title}": no Chromium on PATH or in CHROMIUM.\n`);
  (skipped ? describe.skip : describe)(title, () => tests(table));
}
