import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';

const TARGET_PX = 44;

/** Each gives what is wrong with the screen that a page shows, in words. */
export const inspect = {
  async accessibility(page: Page, only?: string): Promise<string[]> {
    if (!(await page.evaluate('"axe" in window')))
      await page.evaluate(readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8'));
    return page.evaluate(async (rule) => {
      const { axe } = globalThis;
      // Only these count, and the others take as long.
      const grave = axe._audit.rules.filter(
        ({ enabled, impact, tags }) =>
          enabled &&
          (impact === 'serious' || impact === 'critical') &&
          !tags.some((tag) => axe._audit.tagExclude.includes(tag)),
      );
      const { violations } = await axe.run({
        runOnly: rule ? [rule] : grave.map(({ id }) => id),
        resultTypes: ['violations'],
        selectors: false,
        preload: false,
      });
      return violations.map(
        ({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)} ${nodes[0].any[0]?.message ?? ''}`,
      );
    }, only);
  },

  /** The page and an open sheet scroll apart, so both are measured. So is a label that spills out of its button. */
  overflow: (page: Page) =>
    page.evaluate(() => {
      const boxes = [document.documentElement, ...document.querySelectorAll('dialog[open], .button, .tabs')];
      const spills = (box: Element) => box.scrollWidth > box.clientWidth + (box.matches('.button') ? 2 : 0);
      const widest = (box: Element) =>
        [...box.querySelectorAll('*')].findLast(
          (part) => part.getBoundingClientRect().left + part.scrollWidth > box.clientWidth + 0.5,
        );
      return boxes
        .filter(spills)
        .map(
          (box) =>
            `too wide at ${innerWidth} px: ${((!box.matches('.button') && widest(box)) || box).outerHTML.replace(/<svg.*?<\/svg>/, '').slice(0, 160)}`,
        );
    }),

  /** A link within a sentence is as high as its line. */
  smallTargets: (page: Page) =>
    page.evaluate((least) => {
      const controls = document.querySelectorAll('a[href], button, input, select, summary');
      return [...controls]
        .filter((control) => control.checkVisibility() && getComputedStyle(control).display !== 'inline')
        .filter((control) => {
          const { width, height } = (control.closest('label') ?? control).getBoundingClientRect();
          return Math.min(width, height) < least - 0.5;
        })
        .slice(0, 3)
        .map((control) => `under ${least} px: ${control.outerHTML.slice(0, 160)}`);
    }, TARGET_PX),

  /** Ids, enum names, JSON, and the key of a text that is missing. */
  async rawValues(page: Page): Promise<string[]> {
    const text = await page.evaluate(() => {
      const shown = document.body.cloneNode(true) as HTMLElement;
      shown.querySelectorAll('code').forEach((code) => code.remove());
      shown.querySelectorAll('*').forEach((part) => part.append(' '));
      return shown.textContent!;
    });
    return [...text.matchAll(/\b(?:[a-z]\w+\.[a-z][\w.-]+|[A-Z]+_[A-Z]+|undefined|null|NaN)\b|\{"|\[object/g)].map(
      ([raw]) => `raw: ${raw}`,
    );
  },
};
