import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { launchOnProfile } from '../../browser/chromium.cjs';
import { newFolder } from '../processes';
import { slowerOf } from '../slowed';
import { networkTo } from './network';
import { screenOf } from './screen';

const PATIENCE_MS = 60_000;
const DEVICE = { viewport: { width: 390, height: 844 }, hasTouch: true, locale: 'en-GB' };

/** Each phone is a browser of its own, so that it is slowed by itself. */
async function newPhone(activity = undefined) {
  const context = await launchOnProfile(newFolder(), { light: true }, DEVICE);
  context.setDefaultTimeout(PATIENCE_MS);
  await context.addInitScript({ path: join(__dirname, 'stopwatch.js') });
  const slowly = await slowerOf(context);
  const newScreen = async () => screenOf(await context.newPage(), slowly, activity);
  return { ...(await newScreen()), newScreen, close: () => context.close() };
}

/** Goes to a table within the page, as a link does, so that the worker runs on. */
async function goTo(phone, address) {
  const before = await phone.page.evaluate('stopwatch.read()');
  await phone.page.evaluate((to) => {
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, address);
  await phone.page.waitForFunction((text) => stopwatch.read() !== text, before);
  await phone.page.locator('.console').waitFor();
}

/** A member's phone on a home server, over plain HTTP. It keeps its copy of the squad, as every phone does. */
export async function phoneOnServer(server, { id, token }) {
  const network = await networkTo(server.url);
  const browser = await newPhone(() => network.bytes);
  const { page } = browser;
  const phone = {
    ...browser,
    network,
    /** Requests over HTTP, and operations that are sent on the socket. */
    requests: 0,
    open: (table) => goTo(phone, `/campaigns/${table.id}/table`),
    close: () => browser.close().then(network.close),
  };
  page.on('request', () => phone.requests++);
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => JSON.parse(payload).type === 'subscribe' && phone.requests++),
  );
  const passes = JSON.stringify([{ squadId: id, token, name: '', example: false }]);
  await page.addInitScript((value) => localStorage.setItem('debrief.passes', value), passes);
  const asksForCopy = ({ payload }) => payload.includes('logCopy');
  await Promise.all([
    page.waitForEvent('websocket').then((socket) => socket.waitForEvent('framesent', asksForCopy)),
    page.goto(`${network.url}/squads/${id}`),
  ]);
  // It fetches every screen ahead, which must be over before anything is measured.
  await page.waitForFunction(() => localStorage['debrief.fetched'], null, { polling: 100 });
  return phone;
}

/** A phone on the site, which has restored the squad from a server's backup and is now its only home. */
export async function phoneAlone(host, server, { id, token }) {
  const headers = { authorization: `Bearer ${token}` };
  const file = await fetch(`${server.url}/files/squads/${id}/squad.jsonl.gz`, { headers });
  const backup = { name: 'squad', mimeType: 'application/gzip', buffer: Buffer.from(await file.arrayBuffer()) };
  const phone = await newPhone();
  await phone.page.goto(host.url);
  await phone.page.locator('input[type=file]').setInputFiles(backup);
  await phone.page.waitForURL(/squads/);
  // The site then keeps all its files for use without a network, and its first page last.
  const isKept = () => phone.page.evaluate((url) => caches.match(url).then(Boolean), host.url);
  for (const deadline = Date.now() + PATIENCE_MS; !(await isKept()); await pause(100))
    if (Date.now() > deadline) throw new Error('The site did not keep its files.');
  return { ...phone, open: (table) => goTo(phone, `#/campaigns/${table.id}/table`) };
}
