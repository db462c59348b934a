import type { Locator, Page } from 'playwright-core';

type Name = string | RegExp;

/** Uses the dashboard as a player does, by what the screen says, and counts the taps. */
export class Phone {
  readonly complaints: string[] = [];
  expectsOutage = false;
  private taps = 0;

  constructor(readonly page: Page) {
    page.setDefaultTimeout(15_000);
    page.on('pageerror', (error) => this.complaints.push(error.message));
    page.on('console', (message) => {
      const outage = this.expectsOutage && /net::ERR_|WebSocket connection|status of 503/.test(message.text());
      if (message.type() === 'error' && !outage) this.complaints.push(message.text());
    });
    page.on('request', (request) => {
      if (!request.isNavigationRequest()) this.checkDestination(request.url());
    });
    page.on('websocket', (socket) => this.checkDestination(socket.url()));
  }

  private checkDestination(url: string) {
    const { host, search } = new URL(url);
    if (host !== new URL(this.page.url()).host) this.complaints.push(`A request to another host: ${url}`);
    if (search) this.complaints.push(`A query string: ${url}`);
  }

  button = (name: Name) => this.page.getByRole('button', { name });
  link = (name: Name) => this.page.getByRole('link', { name });
  heading = (name: Name) => this.page.getByRole('heading', { name });
  section = (name: Name) => this.page.getByRole('region', { name });
  checkbox = (name: string) => this.page.getByRole('checkbox', { name, exact: true });
  radio = (name: string) => this.page.getByRole('radio', { name, exact: true });
  medal = (name: Name) => this.page.getByRole('listitem', { name });
  trooper = (name: string) => this.page.getByRole('listitem', { name, exact: true });
  sheet = () => this.page.getByRole('dialog').last();
  inSheet = (name: Name) => this.sheet().getByRole('button', { name });
  text = (text: Name) => this.page.getByText(text);

  async tap(...targets: Locator[]) {
    for (const target of targets) {
      this.taps += 1;
      await target.tap();
    }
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

  /** All that the screen says, once it has stopped changing. */
  async reads() {
    let text = '';
    for (let previous; text !== previous || (await this.page.locator('.loading').count());) {
      previous = text;
      await this.page.waitForTimeout(150);
      text = await this.page.getByRole('main').innerText();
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
