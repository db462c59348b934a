import { setTimeout as pause } from 'node:timers/promises';

const QUIET_MS = 500;

/** A page with the stopwatch in it. `slowly` slows its whole browser, and `activity` changes with each byte sent. */
export function screenOf(page, slowly, activity = () => 0) {
  const read = () => page.evaluate('stopwatch.read()');

  return {
    page,
    slowly,
    until: (text) => page.evaluate((wanted) => stopwatch.until(wanted), text),
    expect: (text) => page.evaluate((wanted) => stopwatch.start(wanted), text),
    painted: () => page.evaluate('stopwatch.result'),

    /** Finds a button, and gives how to tap it. Finding takes the page some work, which must not be timed. */
    async aimAt(name) {
      const button = page.getByRole('button', { name }).first();
      await button.tap({ trial: true });
      const { x, y, width, height } = await button.boundingBox();
      return () => page.touchscreen.tap(x + width / 2, y + height / 2);
    },

    /** What the page says once it differs from `before`, is not busy, and has stopped changing. */
    async settled(before = undefined) {
      await page.waitForFunction((text) => stopwatch.read() !== text, before);
      await page.locator('.loading, .save-mark[data-state=pending]').first().waitFor({ state: 'detached' });
      for (;;) {
        const [text, bytes] = [await read(), activity()];
        await pause(QUIET_MS);
        if (text === (await read()) && bytes === activity()) return text;
      }
    },
  };
}

/** Taps a button with every browser slowed, and gives the time until each screen has painted its text. */
export async function timedTap(name, expected, { isSlowed = true } = {}) {
  const screens = [...expected.keys()];
  const tap = await screens[0].aimAt(name);
  for (const [screen, text] of expected) await screen.expect(text);
  const work = () => tap().then(() => Promise.all(screens.map((screen) => screen.painted())));
  const slowWork = screens.reduce((inner, screen) => () => screen.slowly(inner), work);
  const results = await (isSlowed ? slowWork() : work());
  const [{ pressedAt, frames }] = results;
  if (!pressedAt) throw new Error(`The table changed without a click on ${name}.`);
  return { ms: results.at(-1).paintedAt - pressedAt, frames };
}
