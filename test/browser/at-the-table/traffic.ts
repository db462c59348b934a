import { deflateRawSync } from 'node:zlib';
import { PUSH_WITHIN_MS } from '../../../apps/dashboard/src/api/changes';
import { mission, terrain } from '../games';
import { operationOf } from '../operation-of';
import type { Phone } from '../phone';
import { atTheTable } from '../table';

/** The operations that a phone sends during a task, by name, and the bytes that come back. */
async function trafficOf(phone: Phone, task: () => Promise<unknown>) {
  await phone.reads();
  const sent = [];
  phone.page.on('request', (request) => request.method() === 'POST' && sent.push(request));
  await task();
  await phone.reads();
  const bodies = await Promise.all(sent.map(async (request) => (await request.response())?.body()));

  return {
    operations: sent.map(operationOf).sort(),
    bytes: bodies.reduce((sum, body) => sum + (body?.length ?? 0), 0),
  };
}

/** Runs in the page. It then waits for a push however late that is, where it would give up and ask. */
function withoutTimersOf(ms: number) {
  const start = setTimeout;
  Object.assign(window, { setTimeout: (work, after, ...rest) => (after === ms ? 0 : start(work, after, ...rest)) });
}

/** Runs in the page, and notes each text that the console's last moment shows from now on. */
function noteLastMoments(section: HTMLElement) {
  const shown = new Set<string>();
  Object.assign(window, { shown });
  const observer = new MutationObserver(() => shown.add(section.innerText.replace(/\s+/g, ' ')));
  observer.observe(section, { subtree: true, childList: true, attributes: true });
}

atTheTable('what a phone asks of the server', (table) => {
  const wound = (phone: Phone) => phone.tap(phone.button(/^(Sniper · )?Wound/));
  const mudhorn = { mission: 'MERCENARY_B', board: 1 };

  test.each([
    ['a terrain’s live log', () => terrain(table), wound, '1 wound', 'PlayVSabotage'],
    ['a terrain’s key moments', () => terrain(table, [{ beginKeyMoments: true }]), wound, '1 wound', 'PlayVSabotage'],
    [
      'a mission’s live log',
      () => mission(table, [{ beginLiveLog: true }]),
      (phone: Phone) => phone.tap(phone.button(/^Move$/), phone.inDialog(/^Skill card.*: 1/)),
      'one more card',
      'PlayMandalorian',
    ],
    [
      'a mission’s key moments',
      () => mission(table, [], mudhorn),
      (phone: Phone) => phone.tap(phone.button(/^The Mudhorn left the board/)),
      /Undo.*Mudhorn/,
      'PlayMandalorian',
    ],
  ])('a tap in %s is one request, and the table comes in a push', async (_, layOut, tap, outcome, command) => {
    const ana = await (await layOut()).open();
    const pushes: string[] = [];
    ana.page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => pushes.push(String(payload))));
    const tables = () => pushes.filter((push) => push.includes('"board"'));
    await ana.page.addInitScript(withoutTimersOf, PUSH_WITHIN_MS);
    await ana.page.reload();
    while (tables().length === 0) await ana.reads();

    const { operations, bytes } = await trafficOf(ana, async () => {
      pushes.length = 0;
      await tap(ana);
      await ana.sees(ana.page.getByRole('main'), outcome);
    });
    expect({ operations, tables: tables().length }).toEqual({ operations: [command], tables: 1 });
    expect(bytes + deflateRawSync(pushes.join('')).length).toBeLessThan(5000);
  });

  test('with the socket down, or open and dead, a tap still shows what came of it', async () => {
    const ana = await (await terrain(table)).open();
    let line: 'dead' | 'down' = 'dead';
    let hangUp = () => Promise.resolve();
    await ana.page.routeWebSocket(/graphql/, (socket) => {
      hangUp = () => socket.close();
      if (line === 'down') return hangUp();
      socket.onMessage((message) => {
        const reply = { connection_init: 'connection_ack', ping: 'pong' }[JSON.parse(String(message)).type];
        if (reply) socket.send(JSON.stringify({ type: reply }));
      });
    });
    await ana.page.reload();
    await ana.reads();
    await ana.page.locator('.last-moment').evaluate(noteLastMoments);
    await ana.tap(ana.button(/^Wound/));
    await ana.sees(ana.trooper('Sniper'), '1 wound');
    // Between the reply and the table, the moment before the tap must not come back.
    const shown = await ana.page.evaluate<string[]>('[...shown]');
    expect(shown.filter((text) => !/Sniper (· Wound|was wounded)/.test(text))).toEqual([]);
    expect(shown[0]).toContain('Sniper · Wound');
    expect(await ana.text('Offline').count()).toBe(0);

    line = 'down';
    await hangUp();
    await ana.sees(ana.text('Offline'));
    await ana.tap(ana.button(/^Wound/));
    await ana.sees(ana.trooper('Sniper'), '2 wounds');
  });

  test('the squad’s screen reads the newest five games and their tables, and the others when asked', async () => {
    const game = await terrain(table, []);
    await Promise.all(Array.from({ length: 110 }, () => game.start()));
    const ana = await game.open({}, '');
    const { operations } = await trafficOf(ana, () => ana.goesTo(`/squads/${game.squadId}`));
    expect(await ana.page.locator('.folder').count()).toBe(5);
    expect(operations.filter((name) => /Campaigns$|Table$/.test(name))).toEqual([
      'NewestCampaigns',
      ...Array(5).fill('VSabotageTable'),
    ]);

    await ana.tap(ana.text('Earlier (106)'), ana.button('Load older games'));
    await ana.sees(ana.section('In progress').getByRole('listitem').nth(105));
    expect(await ana.section('In progress').getByRole('listitem').count()).toBe(106);
  });
});
