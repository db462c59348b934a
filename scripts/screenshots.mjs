// Makes the README's screenshots from the demo. Run `npm run build` first.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { launchChromium } from '../test/browser/chromium.cjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const PHONE = { width: 390, height: 844 };
const LAPTOP = { width: 1280, height: 800 };

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

async function untilHealthy(server, url) {
  while (server.exitCode === null) {
    const response = await fetch(`${url}/health`).catch(() => undefined);
    if (response?.ok) return;
    await pause(200);
  }
  throw new Error('The server did not start.');
}

async function shoot(page, name) {
  await page.mouse.move(0, 0);
  await page.waitForLoadState('networkidle');
  await pause(600);
  return page.screenshot({ path: join(root, 'docs/screenshots', `${name}.png`), animations: 'disabled' });
}

const press = (page, role, name) => page.getByRole(role, { name }).first().click();

async function tourTheDemo(page) {
  await page.goto('/');
  await press(page, 'button', 'Open the demo');
  await page.getByRole('region', { name: 'Next medal' }).waitFor();
  const squadUrl = page.url();
  const squad = await shoot(page, 'squad');
  await press(page, 'link', 'To the table');
  await page.getByRole('region', { name: 'What to do now' }).waitFor();
  const table = await shoot(page, 'table');

  await page.setViewportSize(LAPTOP);
  await page.emulateMedia({ colorScheme: 'dark' });
  await press(page, 'link', 'Timeline');
  await shoot(page, 'timeline');
  await page.emulateMedia({ colorScheme: 'light' });
  await page.goto(`${squadUrl}/v-sabotage/challenges`);
  await shoot(page, 'challenges');
  return [squad, table];
}

/** With a new squad, so that the medal does not depend on how far the demo's has come. */
async function earnFirstMedal(page) {
  await page.goto('/');
  await press(page, 'button', 'Start a squad');
  await press(page, 'link', 'Set up a game');
  await press(page, 'radio', 'Silence');
  await press(page, 'button', 'Next: Team');
  for (const name of ['Sniper', 'Sapper', 'Medic', 'Scout']) await press(page, 'checkbox', name);
  await press(page, 'button', 'Next: Orders');
  await press(page, 'button', 'Start the game');
  await press(page, 'link', /^Debrief ./);
  for (const name of [/^TNT$/, 'Double rescue']) await press(page, 'checkbox', name);
  await shoot(page, 'debrief');
  await press(page, 'button', 'File the report');
  await page.getByRole('region', { name: 'Medal earned' }).waitFor();
  await page.emulateMedia({ colorScheme: 'dark' });
  return shoot(page, 'medal');
}

async function sideBySide(browser, screens) {
  const page = await browser.newPage({ viewport: { width: 1360, height: 940 }, deviceScaleFactor: 1.5 });
  const style = `
    body { display: flex; justify-content: space-evenly; align-items: center; height: 100vh; margin: 0; background: #4b5240 }
    img { width: ${PHONE.width}px; border: 8px solid #0d0f0a; border-radius: 30px }`;
  const images = screens.map((png) => `<img src="data:image/png;base64,${png.toString('base64')}">`);
  await page.setContent(`<style>${style}</style>${images.join('')}`);
  await shoot(page, 'overview');
}

const data = await mkdtemp(join(tmpdir(), 'debrief-screenshots-'));
const port = await freePort();
const baseURL = `http://127.0.0.1:${port}`;
const browser = await launchChromium();
const flags = ['--port', String(port), '--data', data, '--rate-limit', '0'];
const server = spawn(process.execPath, [join(root, 'bin/debrief.js'), 'serve', ...flags], {
  stdio: ['ignore', 'ignore', 'inherit'],
  // The demo must never land in a real store.
  env: { ...process.env, EVENTSTORE_URL: undefined },
});
const stopped = once(server, 'exit');

try {
  await untilHealthy(server, baseURL);
  const phone = () => browser.newPage({ baseURL, viewport: PHONE, deviceScaleFactor: 2, locale: 'en-GB' });
  await sideBySide(browser, [...(await tourTheDemo(await phone())), await earnFirstMedal(await phone())]);
} finally {
  await browser.close();
  server.kill();
  await stopped;
  await rm(data, { recursive: true });
}
