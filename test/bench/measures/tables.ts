import { admit, newTable, playAtTable, watch } from '../players';
import { serve, serveFloor } from '../processes';
import { compared } from '../report';
import { bots, longScript } from '../scripts';
import { countOf, interleaved, repeat, timed } from '../timing';
import { sender } from '../wire';

const TABLES = 50;
const WATCHERS = 3;
/** At each table, in one round. The floor always takes the larger number. */
const ACTIONS = { alone: 20, watched: 3 };
const PLAN = { warmUp: 2, rounds: 5 };

/** Gives how to play one round at a table with four phones. Each action waits until all of them have its table. */
async function seat(url, campaign) {
  const play = await playAtTable(url, campaign);
  const watchers = [];
  while (watchers.length < WATCHERS) watchers.push(await watch(url, campaign, await admit(url, campaign.squad)));
  return () =>
    repeat(ACTIONS.watched, async () => {
      await play();
      await Promise.all(watchers.map((watcher) => watcher.sees(campaign.head)));
    });
}

/** Actions a second at 50 tables, half of each game: first with no socket open, and then with four phones at each. */
export async function tables() {
  const [server, floor] = [await serve(), await serveFloor()];
  const moments = countOf(PLAN) * (ACTIONS.alone + ACTIONS.watched) + 1;
  const campaigns = [];
  for (let seed = 1; seed <= TABLES; seed++)
    campaigns.push(await newTable(server.url, longScript(Object.values(bots)[seed % 2], moments, { seed })));

  const send = sender(floor.url);
  const rate = (actions, rounds) => async () =>
    (TABLES * actions * 1000) / (await timed(() => Promise.all(rounds.map((round) => round()))));
  const floorRate = rate(
    ACTIONS.alone,
    campaigns.map(() => () => repeat(ACTIONS.alone, () => send('mutation { empty }'))),
  );
  const unwatched = campaigns.map(
    ({ playNext }) =>
      () =>
        repeat(ACTIONS.alone, playNext),
  );
  const alone = await interleaved({ floor: floorRate, ours: rate(ACTIONS.alone, unwatched) }, PLAN);
  const seated = await Promise.all(campaigns.map((campaign) => seat(server.url, campaign)));
  const watched = await interleaved({ floor: floorRate, ours: rate(ACTIONS.watched, seated) }, PLAN);
  await Promise.all([server.stop(), floor.stop()]);
  return [
    compared('Actions at 50 tables, 4 phones each', watched.ours, 'the floor', watched.floor, {
      unit: '/s',
      least: 0.5,
    }),
    compared('…with no socket open', alone.ours, 'the floor', alone.floor, { unit: '/s' }),
  ];
}
