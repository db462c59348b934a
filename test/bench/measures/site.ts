import { gzipSync } from 'node:zlib';
import { launchOnProfile } from '../../browser/chromium.cjs';
import { startStaticHost } from '../../browser/site/static-host';
import { newTable } from '../players';
import { newFolder, serve } from '../processes';
import { compared, counted } from '../report';
import { bots, longScript } from '../scripts';
import { slowerOf } from '../slowed';
import { interleaved, timed } from '../timing';

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);
const ENGINE = /^assets\/(engine-.*\.js|.*\.wasm)$/;
/** Once the engine has started, the page fetches the rest of the app. */
const FETCHING_APP_MS = 3000;
const FONT = /\.woff2$/;

/** Runs in the page. It notes when the table first shows, when the engine has started, and when it first answers with a table. */
const NOTE_TIMES = `
  window.times = {};
  new MutationObserver(() => {
    if (document.querySelector('.last-moment, .welcome')) times.shown ??= performance.now();
  }).observe(document, { subtree: true, childList: true });
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener('message', ({ data }) => {
        times.started ??= performance.now();
        if (/^{"data".*"troopers"/.test(data.value?.body)) times.answered ??= performance.now();
      });
    }
  };`;

/** Runs in the page. Files that it fetches ahead for later screens are left out. */
const WELCOME_FILES = `document.fonts.ready.then(() =>
  performance
    .getEntriesByType('resource')
    .filter(({ name, startTime, initiatorType }) => initiatorType !== 'fetch' && (startTime < times.shown || /woff2$/.test(name)))
    .map(({ name }) => name))`;

/** A browser of its own for each visit, so that nothing is left in memory. */
async function visit(profile, work) {
  const context = await launchOnProfile(
    profile,
    { light: true },
    { viewport: { width: 390, height: 844 }, locale: 'en-GB' },
  );
  try {
    await context.addInitScript(NOTE_TIMES);
    const page = await context.newPage();
    page.setDefaultTimeout(120_000);
    return await work(page, await slowerOf(context));
  } finally {
    await context.close();
  }
}

async function timesOf(page, url, last) {
  await page.goto(url);
  await page.waitForFunction((name) => window.times[name], last, { polling: 100 });
  return page.evaluate('times');
}

/** A browser's folder with the app installed, and one squad whose game has so many moments. */
async function deviceWith(moments, server, url) {
  const { id, squad } = await newTable(server.url, longScript(bots.vSabotage, moments), moments);
  const headers = { authorization: `Bearer ${squad.token}` };
  const file = await fetch(`${server.url}/files/squads/${squad.id}/squad.jsonl.gz`, { headers });
  const buffer = Buffer.from(await file.arrayBuffer());
  const profile = newFolder();
  const restoreMs = await visit(profile, async (page) => {
    await page.goto(url);
    const ms = await timed(async () => {
      await page.locator('input[type=file]').setInputFiles({ name: 'squad', mimeType: 'application/gzip', buffer });
      await page.waitForURL(/squads/);
    });
    await timesOf(page, `${url}#/campaigns/${id}/table`, 'answered');
    // The image of the projections is saved once the engine is idle.
    await page.waitForTimeout(4000);
    await page.goto('about:blank');
    return ms;
  });
  return { profile, restoreMs };
}

/** The site, with every thread of the browser at a quarter of its speed. */
export async function site() {
  const [host, server] = [await startStaticHost(), await serve()];
  const kilobytes = (names) => names.reduce((sum, name) => sum + gzipSync(host.files.get(name)).length, 0) / 1000;
  const [long, empty] = [await deviceWith(10_000, server, host.url), await deviceWith(2, server, host.url)];
  await server.stop();

  const tables = [];
  const reopen = (device) => () =>
    visit(device.profile, async (page, slowly) => {
      const { shown, answered } = await slowly(() => timesOf(page, host.url, 'answered'));
      if (device === long) tables.push(shown ?? Infinity);
      return answered;
    });
  const times = await interleaved({ long: reopen(long), empty: reopen(empty) }, { rounds: ROUNDS });
  const { table } = await interleaved({ table: () => tables.pop() }, { rounds: ROUNDS });

  // The engine never comes, so a welcome screen that waited for it would end the run.
  host.unreachable = ENGINE;
  let needed;
  const firstVisit = () =>
    visit(newFolder(), async (page, slowly) => {
      const { shown } = await slowly(() => timesOf(page, host.url, 'shown'));
      needed = await page.evaluate(WELCOME_FILES);
      return shown;
    });
  const { welcome } = await interleaved({ welcome: firstVisit }, { rounds: ROUNDS });
  await host.stop();

  const names = [...host.files.keys()];
  const welcomeFiles = names.filter(
    (name) => name === 'index.html' || (needed.includes(host.url + name) && !ENGINE.test(name)),
  );
  return [
    counted(
      'The site’s welcome screen, gzipped',
      kilobytes(welcomeFiles.filter((name) => !FONT.test(name))),
      'KB',
      200,
    ),
    counted('…with its fonts, which it does not wait for', kilobytes(welcomeFiles), 'KB'),
    counted('…shown, with the engine withheld', welcome.median, 'ms'),
    counted('The engine, gzipped', kilobytes(names.filter((name) => ENGINE.test(name))), 'KB', 1200),
    compared('Reopening a squad of 10,000 moments', times.long, 'an empty one', times.empty, { most: 1.5 }),
    compared('…until its last table shows', table, 'the welcome screen', welcome, { most: 2 }),
    counted('…restoring its backup, at full speed', long.restoreMs / 1000, 's'),
  ];
}

/** From a tap on the site's welcome screen until the squad's screen shows its games. */
export async function demo() {
  const host = await startStaticHost();
  const open =
    (button, { isSlowed = true, isLoaded = false } = {}) =>
    () =>
      visit(newFolder(), async (page, slowly) => {
        await timesOf(page, host.url, isLoaded ? 'started' : 'shown');
        if (isLoaded) await page.waitForTimeout(FETCHING_APP_MS);
        const tap = () =>
          timed(async () => {
            await page.getByRole('button', { name: button }).click();
            await page.getByRole('region', { name: 'In progress' }).waitFor();
          });
        return isSlowed ? slowly(tap) : tap();
      });
  const { slow, ready, full, empty } = await interleaved(
    {
      slow: open('Open the demo'),
      ready: open('Open the demo', { isLoaded: true }),
      full: open('Open the demo', { isSlowed: false }),
      empty: open('Start a squad'),
    },
    { rounds: ROUNDS },
  );
  await host.stop();
  return [
    counted('Opening the demo on the site', slow.median / 1000, 's'),
    counted('…at full speed', full.median / 1000, 's'),
    counted('…tapped once the app has loaded', ready.median / 1000, 's'),
    counted('Starting an empty squad on the site', empty.median / 1000, 's'),
  ];
}
