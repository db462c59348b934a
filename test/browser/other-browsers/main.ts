// A short story on the site in WebKitGTK and Firefox: start, play, reload with no network, back up, restore.
// It needs WebKitWebDriver, xvfb-run, Firefox and geckodriver on PATH. WebKitGTK has Safari's engine, and is no iPhone.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startStaticHost } from '../site/static-host';
import { openBrowser, until } from './webdriver';

/** Whatever Firefox still asks of the network goes to the test's own host, which has nothing for it. */
const quietFirefox = (port: number) => ({
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.proxy.type': 1,
  'network.proxy.http': '127.0.0.1',
  'network.proxy.http_port': port,
  'network.proxy.ssl': '127.0.0.1',
  'network.proxy.ssl_port': port,
  'network.proxy.failover_direct': false,
  'network.proxy.allow_bypass': false,
});

const browsers = (port: number) => ({
  WebKitGTK: { command: ['xvfb-run', '--auto-servernum', 'WebKitWebDriver'], capabilities: {} },
  Firefox: {
    command: ['geckodriver', '--websocket-port=0'],
    capabilities: { 'moz:firefoxOptions': { args: ['-headless'], prefs: quietFirefox(port) } },
  },
});

/** WebDriver cannot take a download, so the file is read as the page hands it over. */
const CATCH_DOWNLOAD = `const { createObjectURL } = URL;
  URL.createObjectURL = (file) => {
    file.arrayBuffer().then((bytes) => (window.backup = [...new Uint8Array(bytes)]));
    return createObjectURL(file);
  };
  HTMLAnchorElement.prototype.click = () => {};`;

const HAS_APP = `return caches.match('./').then((page) => Boolean(page && navigator.serviceWorker.controller))`;

async function inBrowser(
  how,
  url: string,
  story: (browser: Awaited<ReturnType<typeof openBrowser>>) => Promise<unknown>,
) {
  const browser = await openBrowser(how);
  try {
    await browser.open(url);
    await story(browser);
    return browser.version;
  } catch (error) {
    console.error(await browser.run('return document.body.innerText'));
    throw error;
  } finally {
    await browser.close();
  }
}

async function tell(how, host: Awaited<ReturnType<typeof startStaticHost>>, file: string) {
  const { url } = host;
  host.unreachable = undefined;
  let report = '';
  await inBrowser(how, url, async (browser) => {
    await browser.clicks('Start a squad', 'We have opened it');
    await browser.clicks('Set up a mission', 'Advanced mission 1', '4', 'Start the mission');
    await browser.clicks('Deal the Motivation cards');
    await browser.sees('hold to see');
    await browser.clicks('End the mission', 'Mission failed', 'Save the result');
    await browser.sees('No backup yet');
    await until('the whole app', () => browser.run(HAS_APP));
    host.unreachable = /./;
    await browser.reload();
    await browser.sees('Lost');
    await browser.run(CATCH_DOWNLOAD);
    await browser.clicks('Back up');
    writeFileSync(file, Buffer.from(await until('the backup', () => browser.run('return window.backup'))));
    await browser.sees('Last backup');
    report = await browser.run('return location.href');
  });
  host.unreachable = undefined;
  return inBrowser(how, url, async (browser) => {
    await browser.clicks('Restore a backup');
    await browser.chooses(file);
    await browser.sees('Members');
    await browser.open(report);
    await browser.reload();
    await browser.sees('Lost');
    await browser.clicks('Undo');
    await browser.sees('End the mission');
  });
}

async function main(chosen: string[]) {
  const known = Object.keys(browsers(0));
  if (chosen.some((name) => !known.includes(name))) throw new Error(`The browsers are ${known.join(' and ')}.`);
  const [host, folder] = [await startStaticHost(), mkdtempSync(join(tmpdir(), 'debrief-'))];
  // What the drivers leave behind goes with the folder.
  process.env.TMPDIR = folder;
  for (const [name, how] of Object.entries(browsers(Number(new URL(host.url).port)))) {
    if (chosen.length && !chosen.includes(name)) continue;
    try {
      console.log(`${name} ${await tell(how, host, join(folder, 'backup.jsonl.gz'))}: passed`);
    } catch (error) {
      console.error(`${name}: failed`, error);
      process.exitCode = 1;
    }
  }
  await host.stop();
  rmSync(folder, { recursive: true, maxRetries: 5 });
}

void main(process.argv.slice(2));
