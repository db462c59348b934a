import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, BrowserContext } from 'playwright-core';
import { scratchFolder } from '../../e2e/server';
import { findChromium, launchChromium, launchOnProfile } from '../chromium.cjs';
import { PHONE, SitePhone, watchPages } from './site-phone';
import { startStaticHost } from './static-host';

const skipped = !findChromium() && process.env.CI !== 'true';
const [phones, contexts, folders]: [SitePhone[], BrowserContext[], string[]] = [[], [], []];
let browser: Promise<Browser> | undefined;

/** A test's browser is private, and the sign of that is a matter of timing. So the test says which it is. */
const ordinaryWindow = { name: 'debrief.ordinaryWindow', value: 'true' };

async function tabOf(context: BrowserContext) {
  if (!contexts.includes(context)) {
    contexts.push(context);
    await watchPages(context);
  }
  const phone = new SitePhone(await context.newPage());
  phones.push(phone);
  return phone;
}

const site = {
  host: undefined as unknown as Awaited<ReturnType<typeof startStaticHost>>,

  /** A new device, which shares nothing with the others. Without a service worker it is quicker. */
  async phone({ isApp = false, isPrivate = false } = {}) {
    const origins = [{ origin: new URL(site.host.url).origin, localStorage: isPrivate ? [] : [ordinaryWindow] }];
    const context = await (
      await (browser ??= launchChromium({ light: true }))
    ).newContext({ ...PHONE, baseURL: site.host.url, storageState: { cookies: [], origins } });
    if (!isApp) await context.addInitScript('delete window.caches; delete Navigator.prototype.serviceWorker');
    return tabOf(context);
  },

  anotherTab: (phone: SitePhone) => tabOf(phone.page.context()),

  /** A folder for a browser's data, with the settings that its owner has chosen. */
  profile(preferences = {}) {
    const folder = scratchFolder();
    folders.push(folder);
    mkdirSync(join(folder, 'Default'));
    writeFileSync(join(folder, 'Default', 'Preferences'), JSON.stringify(preferences));
    return folder;
  },

  /** A browser of its own. Only the whole of Chromium can install an app, or has settings. */
  async phoneOn(profile: string, { light = true } = {}) {
    return tabOf(await launchOnProfile(profile, { light }, { ...PHONE, baseURL: site.host.url }));
  },
};

if (!skipped) {
  beforeEach(async () => {
    site.host = await startStaticHost();
  });

  afterEach(async () => {
    const complaints = phones.splice(0).flatMap((phone) => phone.complaints);
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    await site.host.stop();
    for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    expect(complaints).toEqual([]);
  });

  afterAll(async () => (await browser)?.close());
}

/** Each test has a static host of its own. It fails on any console error, or any request to another host. */
export function onTheSite(title: string, tests: (given: typeof site) => void) {
  if (skipped) process.stderr.write(`Skipping the browser tests of "${title}": no Chromium on PATH or in CHROMIUM.\n`);
  (skipped ? describe.skip : describe)(title, () => tests(site));
}
