import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page, Request } from 'playwright-core';
import { inspect } from './inspection';
import { AWKWARD, everyScreen, type Screen } from './screens';
import { atTheTable } from './table';

const built = (file: string) => readFileSync(join(__dirname, '../../apps/dashboard/dist', file));

/** Goes from screen to screen within one page, as a player does, and waits until each has all that it asked for. */
function tour(page: Page) {
  const open = new Set<Request>();
  const scripts = new Set<string>();
  page.on('request', (request) => {
    if (request.resourceType() === 'script') scripts.add(new URL(request.url()).pathname.slice(1));
    if (request.resourceType() === 'script' || request.method() === 'POST') open.add(request);
  });
  page.on('requestfinished', (request) => open.delete(request)).on('requestfailed', (request) => open.delete(request));

  const drawn = () => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  async function settled() {
    for (let quiet = 0; quiet < 2;) {
      await drawn();
      quiet =
        open.size === 0 &&
        (await page.evaluate('!!document.querySelector("h1") && !document.querySelector(".loading")'))
          ? quiet + 1
          : 0;
    }
  }

  let shown = '';
  async function show({ path, taps = [] }: Screen) {
    await page.evaluate(() => document.querySelectorAll('dialog').forEach((sheet) => sheet.close()));
    if (path !== shown) {
      await page.evaluate((to) => {
        history.pushState(null, '', to);
        dispatchEvent(new PopStateEvent('popstate'));
      }, path);
      shown = path;
    }
    await settled();
    for (const selector of taps) await page.locator(selector).first().tap();
    await page.evaluate(() => document.querySelectorAll('details').forEach((fold) => (fold.open = true)));
    await settled();
  }
  return { show, settled, scripts };
}

atTheTable('every screen', (table) => {
  let demo: Awaited<ReturnType<typeof everyScreen>>;
  beforeAll(async () => void (demo = await everyScreen(table)));

  async function sweep(locale: string, more: (page: Page, screen: Screen) => Promise<string[]> = async () => []) {
    const { page } = await table.phone({ locale, width: 320, pass: demo.pass });
    const { show, settled, scripts } = tour(page);
    await page.goto(demo.screens.squad.path);
    await settled();

    const faults: string[] = [];
    for (const [name, screen] of Object.entries(demo.screens)) {
      const note = (...found: string[]) => faults.push(...found.map((fault) => `${name}: ${fault}`));
      await show(screen);

      note(...(await inspect.overflow(page)), ...(await inspect.rawValues(page)), ...(await more(page, screen)));
    }
    return { faults, scripts };
  }

  test('passes axe in both themes, has 44 px targets, and shows awkward names as typed, at 320 px', async () => {
    let dark = false;
    const { faults, scripts } = await sweep('en-GB', async (page, { named }) => {
      const found = [...(await inspect.smallTargets(page)), ...(await inspect.accessibility(page))];
      dark = !dark;
      await page.emulateMedia({ colorScheme: dark ? 'dark' : 'light' });
      // A theme changes nothing but colours.
      found.push(...(await inspect.accessibility(page, 'color-contrast')));
      if (await page.locator('img[src=x]').count()) found.push('a name was taken for markup');
      if (named && !(await page.textContent('body'))!.includes(AWKWARD)) found.push('the name is not as typed');
      return found;
    });
    expect(faults).toEqual([]);

    const manifest = Object.entries<{ file: string }>(JSON.parse(built('build.json').toString()));
    const unvisited = manifest.filter(([source, { file }]) => source.endsWith('-screen.tsx') && !scripts.has(file));
    expect(unvisited.map(([source]) => source)).toEqual([]);
  }, 300_000);

  test('fits 320 px in Spanish', async () => {
    expect((await sweep('es-ES')).faults).toEqual([]);
  }, 180_000);

  test('fits 320 px in French, and a phone with its text at 200%', async () => {
    const { faults } = await sweep('fr-FR', async (page) => {
      const browser = await page.context().newCDPSession(page);
      const resize = async (width: number, standard: number) => {
        await Promise.all([
          page.setViewportSize({ width, height: 844 }),
          browser.send('Page.setFontSizes', { fontSizes: { standard } }),
        ]);
        await page.waitForFunction((px) => getComputedStyle(document.documentElement).fontSize === `${px}px`, standard);
      };
      await resize(390, 32);
      const found = await inspect.overflow(page);
      await resize(320, 16);
      await browser.detach();
      return found.map((fault) => `at 200%, ${fault}`);
    });
    expect(faults).toEqual([]);
  }, 180_000);

  test.each(['welcome', 'squad', 'V-Sabotage: table'])(
    '%s opens on at most 200 KB of compressed JavaScript',
    async (name) => {
      const { page } = await table.phone({ locale: 'fr-FR', pass: demo.pass });
      const { settled } = tour(page);
      await page.goto(demo.screens[name].path);
      await settled();
      const bytes = await page.evaluate(() =>
        (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
          .filter(({ name }) => name.endsWith('.js'))
          .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
      );

      expect(bytes).toBeGreaterThan(50_000);
      expect(bytes).toBeLessThanOrEqual(200_000);
    },
  );
});
