import { mission, terrain } from '../games';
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
    operations: sent.map((request) => request.postDataJSON().operationName).sort(),
    bytes: bodies.reduce((sum, body) => sum + (body?.length ?? 0), 0),
  };
}

atTheTable('what a phone asks of the server', (table) => {
  test('a tap at a terrain is one command, then the table and its challenges once', async () => {
    const ana = await (await terrain(table)).open();
    const { operations, bytes } = await trafficOf(ana, async () => {
      await ana.tap(ana.button(/^Wound/));
      await ana.justSaw('Saved', 'Sniper was wounded', 'Out of reach');
    });
    expect(operations).toEqual(['PlayVSabotage', 'ProspectsInPlay', 'VSabotageTable']);
    expect(bytes).toBeLessThan(30_000);
  });

  test('and so is a tap at a mission', async () => {
    const ana = await (await mission(table, [{ beginLiveLog: true }])).open();
    await ana.tap(ana.button(/^Move$/));
    const { operations, bytes } = await trafficOf(ana, async () => {
      await ana.tap(ana.inDialog(/^Skill card.*: 1/));
      await ana.isTold('one more card');
    });
    expect(operations).toEqual(['MandalorianTable', 'PlayMandalorian', 'ProspectsInPlay']);
    expect(bytes).toBeLessThan(12_500);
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
    await ana.tap(ana.button(/^Wound/));
    await ana.sees(ana.trooper('Sniper'), '1 wound');
    expect(await ana.text('Offline').count()).toBe(0);

    line = 'down';
    await hangUp();
    await ana.sees(ana.text('Offline'));
    await ana.tap(ana.button(/^Wound/));
    await ana.sees(ana.trooper('Sniper'), '2 wounds');
  });

  test('the squad’s screen reads one page of its games, and the tables of the newest five', async () => {
    const game = await terrain(table, []);
    await Promise.all(Array.from({ length: 110 }, () => game.start()));
    const ana = await game.open({}, '');
    const { operations } = await trafficOf(ana, () => ana.goesTo(`/squads/${game.squadId}`));
    expect(await ana.page.locator('.folder').count()).toBe(100);
    expect(operations.filter((name) => /^Campaigns$|Table$/.test(name))).toEqual([
      'Campaigns',
      ...Array(5).fill('VSabotageTable'),
    ]);
  });
});
