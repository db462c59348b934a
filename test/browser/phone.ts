import { setTimeout as pause } from 'node:timers/promises';
import type { Locator, Page, Request } from 'playwright-core';
import { DOUBLE_TAP_MS } from '../../apps/dashboard/src/device/double-taps';

type Name = string | RegExp;

/** Runs in the page. The first frame shows what has come, and by the second its parts have asked for their own. */
async function isDrawn() {
  // A font that arrives late moves what a test is about to tap.
  await document.fonts.ready;
  for (let frame = 0; frame < 2; frame++) await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  // What came of an action may be pushed after its request is over. Undo is busy until the screen shows it.
  return document.querySelector('h1') !== null && document.querySelector('.loading, [aria-busy=true]') === null;
}

type TapOutcome = 'taken' | 'double' | 'missed';

/**
 * Runs in the page, and notes what becomes of each tap. Playwright checks what is under the finger as it comes down,
 * but the browser aims the click some milliseconds later. If an answer has moved the screen by then, the click would
 * press something else, so it is kept from the dashboard.
 */
export function watchTaps() {
  const controlOf = ({ target }) => target.closest('a, button, label, summary') ?? target;
  let touched: Element | undefined;
  let missed = false;
  let tell: (outcome: TapOutcome) => void = () => {};

  function touch(event: TouchEvent) {
    touched = controlOf(event);
    Object.assign(window, { tapOutcome: new Promise((resolve) => (tell = resolve)) });
  }

  function stopIfMissed(event: MouseEvent) {
    if (event.type === 'mousedown') missed = touched !== undefined && touched !== controlOf(event);
    touched = undefined;
    if (!missed) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    setTimeout(() => (missed = false));
    tell('missed');
  }

  addEventListener('touchstart', touch, true);
  for (const type of ['mousedown', 'click']) addEventListener(type, stopIfMissed, true);
  // A click that the dashboard takes for the second half of a double tap reaches the window but not the document.
  addEventListener('click', () => setTimeout(tell, 0, 'double'), true);
  document.addEventListener('click', () => tell('taken'), true);
}

/** Uses the dashboard as a player does, by what the screen says, and counts the taps. */
export class Phone {
  readonly complaints: string[] = [];
  expectsOutage = false;
  private taps = 0;
  private tappedAt = 0;
  private readonly unanswered = new Set<Request>();

  constructor(readonly page: Page) {
    page.setDefaultTimeout(15_000);
    page.on('pageerror', (error) => this.complaints.push(error.message));
    page.on('console', (message) => {
      const outage = this.expectsOutage && /net::ERR_|WebSocket connection|status of 503/.test(message.text());
      if (message.type() === 'error' && !outage) this.complaints.push(message.text());
    });
    page.on('request', (request) => {
      if (!request.isNavigationRequest()) this.checkDestination(request.url());
      if (request.resourceType() === 'script' || request.method() === 'POST') this.unanswered.add(request);
    });
    page.on('requestfinished', (request) => this.unanswered.delete(request));
    page.on('requestfailed', (request) => this.unanswered.delete(request));
    // A page that is left does not always say what became of its requests.
    page.on('domcontentloaded', () => this.unanswered.clear());
    page.on('websocket', (socket) => this.checkDestination(socket.url()));
  }

  private checkDestination(url: string) {
    const { host, search } = new URL(url);
    if (host !== new URL(this.page.url()).host) this.complaints.push(`A request to another host: ${url}`);
    // A socket names its squad for a proxy. Nothing else, and so no token, may be in a query string.
    if (!/^(\?squad=[0-9a-f]{20})?$/.test(search)) this.complaints.push(`A query string: ${url}`);
  }

  button = (name: Name) => this.page.getByRole('button', { name });
  link = (name: Name) => this.page.getByRole('link', { name });
  heading = (name: Name) => this.page.getByRole('heading', { name });
  section = (name: Name) => this.page.getByRole('region', { name });
  checkbox = (name: string) => this.page.getByRole('checkbox', { name, exact: true });
  radio = (name: string) => this.page.getByRole('radio', { name, exact: true });
  medal = (name: Name) => this.page.getByRole('listitem', { name });
  trooper = (name: string) => this.page.getByRole('listitem', { name, exact: true });
  dialog = () => this.page.getByRole('dialog').last();
  inDialog = (name: Name) => this.dialog().getByRole('button', { name });
  text = (text: Name) => this.page.getByText(text);

  async tap(...targets: Locator[]) {
    for (const target of targets) {
      this.taps += 1;
      // A test is quicker than any player, so the page may take its tap for the second half of a double tap.
      if ((await this.touches(target)) === 'double') {
        await pause(Math.max(0, this.tappedAt + DOUBLE_TAP_MS - Date.now()));
        await this.touches(target);
      }
      this.tappedAt = Date.now();
    }
  }

  /** Follows a target that moves from under the finger. A tap that makes no click, or leaves the page, is taken. */
  private async touches(target: Locator): Promise<TapOutcome> {
    await target.tap();
    const outcome = await Promise.race([
      this.page.evaluate<TapOutcome>('window.tapOutcome').catch(() => 'taken' as const),
      pause(5000, 'taken' as const, { ref: false }),
    ]);
    return outcome === 'missed' ? this.touches(target) : outcome;
  }

  /** Taps the target, and then the same spot, whatever is there by then. The page gets these times even under load. */
  async doubleTaps(target: Locator, apartMs: number) {
    await pause(DOUBLE_TAP_MS);
    await this.settles();
    await target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = (await target.boundingBox())!;
    const touchScreen = await this.page.context().newCDPSession(this.page);
    const start = Date.now();
    for (const after of [0, apartMs]) {
      await pause(Math.max(0, start + after - Date.now()));
      await this.settles();
      const timestamp = (start + after) / 1000;
      const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
      await touchScreen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
      await touchScreen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    }
    this.tappedAt = Date.now();
    await this.reads();
  }

  async tapsFor(task: () => Promise<unknown>) {
    const before = this.taps;
    await task();
    return this.taps - before;
  }

  async sees(place: Locator, ...texts: Name[]) {
    await texts
      .reduce((narrowed, hasText) => narrowed.filter({ hasText }), place)
      .first()
      .waitFor();
  }

  isTold(...texts: Name[]) {
    return this.sees(this.section('What to do now'), ...texts);
  }

  justSaw(...texts: Name[]) {
    return this.sees(this.section('What just happened'), ...texts);
  }

  /** Waits until the screen has all that it asked for, and has drawn it. */
  async settles() {
    do {
      while (this.unanswered.size > 0) await pause(10);
    } while (!(await this.page.evaluate(isDrawn)) || this.unanswered.size > 0);
  }

  /** Goes to another screen within the page, as a link does. */
  async goesTo(address: string) {
    await this.page.evaluate(async (to) => {
      if (new URL(to, location.href).href === location.href) return;
      const before = document.querySelector('main')?.textContent;
      history.pushState(null, '', to);
      dispatchEvent(new PopStateEvent('popstate'));
      // The screen that is left stays up until the next one's code has come.
      while (document.querySelector('main')?.textContent === before) await new Promise((done) => setTimeout(done, 20));
    }, address);
    await this.settles();
  }

  /** All that the screen says, once it has stopped changing. A push may still be on its way when nothing else is. */
  async reads() {
    const read = () => this.settles().then(() => this.page.locator('main').innerText());
    let text = await read();
    for (let previous; text !== previous;) {
      previous = text;
      await pause(150);
      text = await read();
    }
    return text;
  }

  scrollsSideways() {
    return this.page.evaluate('document.documentElement.scrollWidth > document.documentElement.clientWidth');
  }

  async goOffline() {
    this.expectsOutage = true;
    await this.page.context().setOffline(true);
    await this.sees(this.text('Offline'));
  }

  async goOnline() {
    await this.page.context().setOffline(false);
    await this.text('Offline').waitFor({ state: 'hidden' });
  }

  async backOnline() {
    await this.text('Offline').waitFor({ state: 'hidden' });
    this.expectsOutage = false;
  }
}
