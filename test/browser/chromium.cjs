const { existsSync } = require('node:fs');
const { delimiter, join } = require('node:path');
const { chromium } = require('playwright-core');

/** Mapped to loopback. Like a home server's address, and unlike localhost, it is no secure context. */
const TABLE_HOST = 'table.test';

function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}

const findChromium = () => process.env.CHROMIUM || onPath('chromium', 'chromium-browser');

/** `light` takes the headless shell where there is one. It is much quicker, but cannot judge whether an app installs. */
function launchOptions({ light = false } = {}) {
  const shell = light && !process.env.CHROMIUM && onPath('chromium-headless-shell');
  const executablePath = shell || findChromium();
  if (!executablePath) throw new Error('Chromium was not found: put it on PATH, or name it in CHROMIUM.');
  return {
    executablePath,
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${TABLE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  };
}

const launchChromium = (how) => chromium.launch(launchOptions(how));

/** As a player's browser, it keeps its data in a folder, and is no private window. */
const launchOnProfile = (folder, how, device) =>
  chromium.launchPersistentContext(folder, { ...launchOptions(how), ...device });

/** The processes of a browser that a test has launched, each with its `id` and `type`. */
async function processesOf(context) {
  const devTools = await context.browser().newBrowserCDPSession();
  return (await devTools.send('SystemInfo.getProcessInfo')).processInfo;
}

module.exports = { TABLE_HOST, findChromium, launchChromium, launchOnProfile, processesOf };
