import { launchChromium } from '../browser/chromium.cjs';

let launching;
let users = 0;

/** One Chromium serves all who use it at a time, and closes when the last has left. */
export async function useBrowser() {
  users++;
  const browser = await (launching ??= launchChromium({ light: true }));
  return {
    browser,
    async leave() {
      if (--users) return;
      launching = undefined;
      await browser.close();
    },
  };
}
