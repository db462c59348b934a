import { admit, newTable } from '../players';
import { serve, serveFloor } from '../processes';
import { compared, counted } from '../report';
import { bots, longScript } from '../scripts';
import { interleaved, repeat, timed } from '../timing';
import { sender, subscribe } from '../wire';

const TABLES = 50;
const SUBSCRIBERS = 4;
/** At each table, in one round. */
const ACTIONS = 40;
const PLAN = { warmUp: 3, rounds: 11 };
const CHANGES = 'subscription($id: ID!) { campaignChanged(campaignId: $id) { version head { number } } }';

async function seat(url, script) {
  const table = await newTable(url, script);
  const subscribers = [];
  while (subscribers.length < SUBSCRIBERS) {
    const token = subscribers.length ? await admit(url, table.squad) : table.squad.token;
    subscribers.push(await subscribe(url, token, CHANGES, { id: table.id }));
  }
  return { table, subscribers };
}

/** Actions a second at 50 tables, half of each game. A round ends when every subscriber has seen its last action. */
export async function tables() {
  const [server, floor] = [await serve(), await serveFloor()];
  const actions = (PLAN.warmUp + PLAN.rounds) * ACTIONS;
  const seated = [];
  for (let seed = 1; seed <= TABLES; seed++)
    seated.push(await seat(server.url, longScript(Object.values(bots)[seed % 2], actions + 1, { seed })));

  const send = sender(floor.url);
  const rate = (writer) => async () => (TABLES * ACTIONS * 1000) / (await timed(() => Promise.all(seated.map(writer))));
  const rates = await interleaved(
    {
      floor: rate(() => repeat(ACTIONS, () => send('mutation { empty }'))),
      ours: rate(async ({ table, subscribers }) => {
        await repeat(ACTIONS, table.playNext);
        await Promise.all(subscribers.map((each) => each.until(({ version }) => version === table.head)));
      }),
    },
    PLAN,
  );
  const all = seated.flatMap(({ subscribers }) => subscribers);
  for (const subscriber of all) subscriber.close();
  await Promise.all([server.stop(), floor.stop()]);
  const pushes = all.reduce((sum, each) => sum + each.pushes - 1, 0);
  return [
    compared('Actions at 50 tables, 4 subscribers each', rates.ours, 'the floor', rates.floor, {
      unit: '/s',
      least: 0.5,
    }),
    counted('…pushes for each action', pushes / (TABLES * actions), 'pushes'),
  ];
}
