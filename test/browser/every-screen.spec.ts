import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from './inspection';
import type { Phone } from './phone';
import { AWKWARD, everyScreen, type Screen } from './screens';
import { atTheTable } from './table';

const built = (file: string) => readFileSync(join(__dirname, '../../apps/dashboard/dist', file));

/** Goes from screen to screen within one page, as a player does, and waits until each has all that it asked for. */
function tour(phone: Phone) {
  const { page } = phone;
  let shown = '';
  return async ({ path, taps = [] }: Screen) => {
    await page.evaluate(() => document.querySelectorAll('dialog').forEach((sheet) => sheet.close()));
    await (path === shown ? phone.settles() : phone.goesTo(path));
    shown = path;
    for (const selector of taps) await page.locator(selector).first().tap();
    const unfolded = await page.$$eval(
      'details:not([open])',
      (folds) => folds.map((it) => it.toggleAttribute('open')).length,
    );
    if (taps.length + unfolded > 0) await phone.settles();
  };
}

atTheTable('every screen', (table) => {
  let demo: Awaited<ReturnType<typeof everyScreen>>;
  beforeAll(async () => void (demo = await everyScreen(table)));

  async function sweep(phone: Phone, more: (screen: Screen) => Promise<string[]> = async () => []) {
    const { page } = phone;
    const show = tour(phone);
    await page.goto(demo.screens.squad.path);
    await phone.settles();

    const faults: string[] = [];
    for (const [name, screen] of Object.entries(demo.screens)) {
      await show(screen);
      const found = [...(await inspect.overflow(page)), ...(await inspect.rawValues(page)), ...(await more(screen))];
      faults.push(...found.map((fault) => `${name}: ${fault}`));
    }
    return faults;
  }

  const narrowPhone = (locale: string) => table.phone({ locale, width: 320, credential: demo.credential });

  test('passes axe in both themes, has 44 px targets, and shows awkward names as typed, at 320 px', async () => {
    const phone = await narrowPhone('en-GB');
    const { page } = phone;
    const requested = new Set<string>();
    page.on('request', (request) => requested.add(new URL(request.url()).pathname.slice(1)));
    let dark = false;
    const faults = await sweep(phone, async ({ named }) => {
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
    const unvisited = manifest.filter(([source, { file }]) => source.endsWith('-screen.tsx') && !requested.has(file));
    expect(unvisited.map(([source]) => source)).toEqual([]);
  }, 300_000);

  test('fits 320 px in Spanish', async () => {
    expect(await sweep(await narrowPhone('es-ES'))).toEqual([]);
  });

  test('fits 320 px in French, and a phone with its text at 200%', async () => {
    const phone = await narrowPhone('fr-FR');
    const { page } = phone;
    const browser = await page.context().newCDPSession(page);
    async function resize(width: number, standard: number) {
      await Promise.all([
        page.setViewportSize({ width, height: 844 }),
        browser.send('Page.setFontSizes', { fontSizes: { standard } }),
      ]);
      await page.waitForFunction((px) => getComputedStyle(document.documentElement).fontSize === `${px}px`, standard);
    }

    // Laying a screen out again is slow, so each comes in the size that the last one left, and then takes the other.
    let large = false;
    const faults = await sweep(phone, async () => {
      large = !large;
      await (large ? resize(390, 32) : resize(320, 16));
      return inspect.overflow(page);
    });
    expect(faults).toEqual([]);
  });

  test.each(['welcome', 'squad', 'V-Sabotage: table'])(
    '%s opens on at most 200 KB of compressed JavaScript',
    async (name) => {
      const phone = await table.phone({ locale: 'fr-FR', credential: demo.credential });
      await phone.page.goto(demo.screens[name].path);
      await phone.settles();
      const bytes = await phone.page.evaluate(() =>
        (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
          .filter(({ name }) => name.endsWith('.js'))
          .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
      );

      expect(bytes).toBeGreaterThan(50_000);
      expect(bytes).toBeLessThanOrEqual(200_000);
    },
  );
});
