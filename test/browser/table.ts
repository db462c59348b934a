import type { Browser } from 'playwright-core';
import { startServer } from '../e2e/server';
import { findChromium, launchChromium, TABLE_HOST } from './chromium.cjs';
import { Phone } from './phone';

export interface Table {
  /** A new device, which shares nothing with the others. */
  phone(options?: { width?: number; locale?: string }): Promise<Phone>;
  loopbackUrl(): string;
  restart(how: 'killAndRestart' | 'rebuildAndRestart'): Promise<void>;
}

/** One server and one browser. A test fails on any console error, or any request to another host. */
export function atTheTable(title: string, tests: (table: Table) => void) {
  const skipped = !findChromium() && process.env.CI !== 'true';
  if (skipped) process.stderr.write(`Skipping the browser tests of "${title}": no Chromium on PATH or in CHROMIUM.\n`);

  (skipped ? describe.skip : describe)(title, () => {
    let browser: Browser | undefined;
    let server: Awaited<ReturnType<typeof startServer>>;
    const phones: Phone[] = [];

    beforeAll(async () => {
      server = await startServer({ store: 'embedded' });
      browser = await launchChromium();
    });

    afterEach(async () => {
      const used = phones.splice(0);
      const complaints = used.flatMap((phone) => phone.complaints);
      await Promise.all(used.map((phone) => phone.page.context().close()));
      expect(complaints).toEqual([]);
    });

    afterAll(async () => {
      await browser?.close();
      await server?.stop();
    });

    tests({
      async phone({ width = 390, locale = 'en-GB' } = {}) {
        const origin = new URL(server.url);
        origin.hostname = TABLE_HOST;
        const page = await browser!.newPage({
          baseURL: origin.origin,
          viewport: { width, height: 844 },
          hasTouch: true,
          reducedMotion: 'reduce',
          locale,
        });
        const phone = new Phone(page);
        phones.push(phone);
        return phone;
      },
      loopbackUrl: () => server.url,
      async restart(how) {
        for (const phone of phones) phone.expectsOutage = true;
        await server[how]();
        for (const phone of phones) await phone.backOnline();
      },
    });
  });
}
