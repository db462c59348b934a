import { readFileSync } from 'node:fs';
import type { BrowserContext, Page } from 'playwright-core';
import { inspect } from '../inspection';
import { Phone, watchTaps } from '../phone';

export const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  reducedMotion: 'reduce',
  locale: 'en-GB',
} as const;

/** Runs in the page, and only watches: it notes the calls to the worker that have no answer yet. */
function watchWorker() {
  const unanswered = new Set();
  class Watched extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener('message', ({ data }) => unanswered.delete(data.id));
      this.addEventListener('error', () => unanswered.clear());
      Object.assign(window, { engine: this });
    }
    postMessage(message, transfer) {
      if (message.type === 'APPLY') unanswered.add(message.id);
      super.postMessage(message, transfer);
    }
  }
  Object.assign(window, { Worker: Watched, unanswered });
}

/** Runs in the page. It sends the worker a request in Comlink's words, as the dashboard does. */
function askWorker(body: string) {
  const [{ token }] = JSON.parse(localStorage['debrief.passes']);
  const [id, value] = [crypto.randomUUID(), { path: '/graphql', headers: { authorization: `Bearer ${token}` }, body }];
  return new Promise<string>((resolve) => {
    window.engine.addEventListener('message', ({ data }) => data.id === id && resolve(data.value.body));
    window.engine.postMessage({ id, type: 'APPLY', path: ['device', 'fetch'], argumentList: [{ type: 'RAW', value }] });
  });
}

export async function watchPages(context: BrowserContext) {
  await context.addInitScript(watchTaps);
  await context.addInitScript(watchWorker);
}

/** A phone on the site, whose requests go to a worker and whose addresses follow a `#`. */
export class SitePhone extends Phone {
  constructor(page: Page) {
    super(page);
    // An engine's start takes seconds of a processor that other tests share.
    page.setDefaultTimeout(45_000);
  }

  override async settles() {
    do {
      await this.page.waitForFunction(() => unanswered.size === 0);
      await super.settles();
    } while (await this.page.evaluate('unanswered.size'));
  }

  override goesTo(address: string) {
    return super.goesTo(address.startsWith('/') ? `#${address}` : address);
  }

  /** The one field that an operation asks for, as the squad opened last gets it. */
  async asks(query: string, variables = {}) {
    const { data, errors } = JSON.parse(await this.page.evaluate(askWorker, JSON.stringify({ query, variables })));
    if (errors) throw new Error(JSON.stringify(errors));
    return data[Object.keys(data)[0]!];
  }

  /** Lays out a terrain of the squad on screen, with a live log, and opens its table in the commando phase. */
  async opensTerrain() {
    const [, squadId] = /squads\/(\w+)/.exec(this.page.url())!;
    const setup = '{ operations: ["greatsword"], modes: [XP], commandos: [SNIPER, MEDIC] }';
    const { id } = await this.asks(`mutation { startVSabotage(squadId: "${squadId}", setup: ${setup}) { id } }`);
    for (const action of ['beginLiveLog', 'proceed'])
      await this.asks(`mutation { playVSabotage(campaignId: "${id}", action: { ${action}: true }) { id } }`);
    await this.goesTo(`/campaigns/${id}/table`);
    await this.isTold('Who plays next?');
    return id as string;
  }

  /** What the engine holds of a campaign, since the three entries that laid it out. */
  async log(id: string): Promise<string[]> {
    const query = `query($after: String) { campaign(id: "${id}") { moments(first: 100, after: $after) {
      edges { node { details } } pageInfo { hasNextPage endCursor }
    } } }`;
    const entries = [];
    for (let page = { hasNextPage: true, endCursor: null }; page.hasNextPage;) {
      const { moments } = await this.asks(query, { after: page.endCursor });
      entries.push(...moments.edges.map(({ node }) => node.details.join('. ')));
      page = moments.pageInfo;
    }
    return entries.slice(3);
  }

  async downloads(button: string | RegExp) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.tap(this.button(button))]);
    return { name: file.suggestedFilename(), content: readFileSync(await file.path()) };
  }

  async chooses(button: string | RegExp, content: string | Buffer) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.tap(this.button(button))]);
    await chooser.setFiles({ name: 'Example', mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
  }

  /** Until the device holds the whole app. */
  async hasApp() {
    await this.page.evaluate(async () => {
      const isKept = async () => navigator.serviceWorker.controller && (await caches.match('./'));
      while (!(await isKept())) await new Promise((done) => setTimeout(done, 50));
    });
  }

  /** What is wrong with the screen on the narrowest phone. */
  async faults() {
    await this.page.setViewportSize({ ...PHONE.viewport, width: 320 });
    await this.settles();
    const found = [];
    for (const check of Object.values(inspect)) found.push(...(await check(this.page)));
    await this.page.setViewportSize(PHONE.viewport);
    return found;
  }
}
