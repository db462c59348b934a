// Makes the screenshots of the README and the guide from the demo. Run `npm run build` first.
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
const CLAIMS_A_TERRAIN = 4;
const IN_KEY_MOMENTS = 'Greatsword';
const ENTRY_UNDER_ALARM = 75;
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
  await page.locator('.loading').first().waitFor({ state: 'detached' });
  await pause(1500);
  return page.screenshot({ path: name && join(root, 'docs/screenshots', `${name}.png`), animations: 'disabled' });
}

/** It waits first, because the page takes two quick clicks on one spot for a double tap. */
async function press(within, role, name) {
  await pause(600);
  await within.getByRole(role, { name }).first().click();
}

async function openTable(page, squadUrl, game, hasText = undefined) {
  await page.goto(squadUrl);
  await press(page.locator(`.folder[data-game=${game}]`, { hasText }), 'link', 'To the table');
  await page.getByRole('region', { name: 'What to do now' }).waitFor();
}

async function openDemo(page) {
  await page.goto('/');
  await press(page, 'button', 'Open the demo');
  await page.getByRole('region', { name: 'Next medal' }).waitFor();
  return page.url();
}

async function onAPhone(page, squadUrl) {
  const squad = await shoot(page);
  await openTable(page, squadUrl, 'v-sabotage', IN_KEY_MOMENTS);
  const terrain = await shoot(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await openTable(page, squadUrl, 'mandalorian');
  return [squad, terrain, await shoot(page)];
}

/** A picture for each task in the guide. */
async function forTheGuide(page, squadUrl) {
  await page.goto(squadUrl);
  await press(page, 'button', 'Invite a player');
  await shoot(page, 'guide-invite');
  await page.goto(`${squadUrl}/v-sabotage/setup`);
  await press(page, 'radio', 'Greatsword');
  await press(page, 'button', /^Next/);
  await shoot(page, 'guide-set-up');
  await page.goto(`${squadUrl}/v-sabotage/challenges/vs.challenge.tnt`);
  await shoot(page, 'guide-audit');
  await openTable(page, squadUrl, 'v-sabotage', IN_KEY_MOMENTS);
  await shoot(page, 'guide-key-moments');
  await openTable(page, squadUrl, 'v-sabotage');
  await shoot(page, 'guide-table');
  await page.goto(page.url().replace(/table$/, 'timeline/5'));
  await press(page, 'button', 'Change the past');
  await shoot(page, 'guide-amend');
}

async function onALaptop(page, squadUrl) {
  await page.goto(`${squadUrl}/v-sabotage/challenges`);
  await page.getByRole('heading', { level: 1 }).waitFor();
  await shoot(page, 'challenges');
  await page.emulateMedia({ colorScheme: 'dark' });
  await openTable(page, squadUrl, 'v-sabotage');
  await page.goto(page.url().replace(/table$/, `timeline/${ENTRY_UNDER_ALARM}`));
  await page.getByRole('slider').waitFor();
  await shoot(page, 'timeline');
  await page.goBack();
  await press(page, 'link', 'Big screen');
  await shoot(page, 'big-screen');
}

/** Wins the demo's terrains, with a few claims each, until that earns a medal. */
async function earnMedal(page, squadUrl) {
  await page.emulateMedia({ colorScheme: 'light' });
  await openTable(page, squadUrl, 'v-sabotage');
  await press(page, 'button', /^More/);
  await press(page, 'button', 'Stop logging: result only');
  await press(page.getByRole('dialog', { name: 'Stop logging: result only' }), 'button', 'Stop');
  for (let isFirst = true; ; isFirst = false) {
    await press(page, 'link', /^Enter the result/);
    const claims = page.locator('.questions').getByRole('checkbox');
    await claims.first().waitFor();
    if (isFirst) await shoot(page, 'guide-debrief');
    for (const claim of (await claims.all()).slice(0, CLAIMS_A_TERRAIN)) await claim.press('Space');
    await press(page, 'button', 'Save the result');
    await page.getByRole('region', { name: /ticked/ }).waitFor();
    if (await page.getByRole('region', { name: 'Medal earned' }).count()) return shoot(page);
    await press(page, 'link', 'Carry on');
  }
}

async function sideBySide(browser, screens) {
  const page = await browser.newPage({ viewport: { width: 1760, height: 940 }, deviceScaleFactor: 1.25 });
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
const flags = ['--port', String(port), '--data', data, '--rate-limit', '0', '--public-url', 'http://debrief.example'];
const server = spawn(process.execPath, [join(root, 'bin/debrief.js'), 'serve', ...flags], {
  stdio: ['ignore', 'ignore', 'inherit'],
  // The demo must never land in a real store.
  env: { ...process.env, EVENTSTORE_URL: undefined },
});
const stopped = once(server, 'exit');

try {
  await untilHealthy(server, baseURL);
  const asPhone = { baseURL, viewport: PHONE, locale: 'en-GB' };
  const phone = await browser.newPage({ ...asPhone, deviceScaleFactor: 2 });
  const squadUrl = await openDemo(phone);
  const screens = await onAPhone(phone, squadUrl);
  const storageState = await phone.context().storageState();
  await onALaptop(await browser.newPage({ viewport: LAPTOP, storageState, locale: 'en-GB' }), squadUrl);
  await forTheGuide(await browser.newPage({ ...asPhone, deviceScaleFactor: 1.5, storageState }), squadUrl);
  await sideBySide(browser, [...screens, await earnMedal(phone, squadUrl)]);
} finally {
  await browser.close();
  server.kill();
  await stopped;
  await rm(data, { recursive: true });
}
