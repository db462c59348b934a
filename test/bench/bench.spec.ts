import { startServer } from '../e2e/server';
import { operation } from './operations';
import { newTable, watch } from './players';
import { compared, counted, tableOf } from './report';
import { bots, longScript } from './scripts';
import { interleaved } from './timing';
import { sender } from './wire';

test('the sides take turns at going first, and the warm-up does not count', async () => {
  const calls = [];
  const side = (name) => () => calls.push(name);
  const samples = await interleaved({ a: side('a'), b: side('b') }, { warmUp: 1, rounds: 3 });
  expect(calls.join('')).toBe('baabbaab');
  expect(samples).toEqual({ a: { median: 6, p99: 7, samples: 3 }, b: { median: 5, p99: 8, samples: 3 } });
});

test('a target is met on its bound, and missed just past it', () => {
  const met = (ours, target) => compared('', { median: ours }, '', { median: 2 }, target).met;
  expect([met(3, { most: 1.5 }), met(3.01, { most: 1.5 })]).toEqual([true, false]);
  expect([met(0.4, { faster: true, least: 5 }), met(0.41, { faster: true, least: 5 })]).toEqual([true, false]);
  expect(tableOf([counted('Memory', 301, 'MB', 300)])).toMatch(/\| Memory +\| 301 MB .*≤ 300 +\| no +\|$/);
  expect(tableOf([counted('Blank', 0, 'frames', 0)])).toMatch(/≤ 0 +\| yes \|$/);
});

test('the scripts of both games play on a server with the dashboard’s operations, and a refusal is never timed as a success', async () => {
  const server = await startServer({ store: 'embedded' });
  try {
    for (const bot of Object.values(bots)) {
      const campaign = await newTable(server.url, longScript(bot, 80), 79);
      const phone = await watch(server.url, campaign);
      await Promise.all([campaign.playNext(), phone.sees(80)]);
      phone.close();
      expect(phone.table().head.number).toBe(80);
      const send = sender(server.url, campaign.squad.token);
      const look = send(operation(`${bot.name}Overview`), { campaignId: campaign.id, at: 81 });
      await expect(look).rejects.toThrow('NOT_FOUND');
    }
  } finally {
    await server.stop();
  }
});
