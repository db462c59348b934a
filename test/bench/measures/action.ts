import { newTable, playAtTable } from '../players';
import { serve, serveFloor } from '../processes';
import { compared } from '../report';
import { bots, longScript } from '../scripts';
import { countOf, interleaved, timed } from '../timing';
import { sender } from '../wire';

const PLAN = { warmUp: 100, rounds: 100, each: 20 };
const TABLE_PLAN = { warmUp: 20, rounds: 30, each: 10 };

/** One action beside the floor: until its reply, with no socket open, and then until the phone has its table too. */
export async function action() {
  const [server, floor] = [await serve(), await serveFloor()];
  const send = sender(floor.url);
  const campaigns = new Map();
  for (const bot of Object.values(bots))
    campaigns.set(bot.title, await newTable(server.url, longScript(bot, countOf(PLAN) + countOf(TABLE_PLAN) + 1)));

  async function race(plan, playerOf) {
    const sides = { floor: () => timed(() => send('mutation { empty }')) };
    for (const [title, campaign] of campaigns) {
      const play = await playerOf(campaign);
      sides[title] = () => timed(play);
    }
    return interleaved(sides, plan);
  }
  const replies = await race(PLAN, ({ playNext }) => playNext);
  const tables = await race(TABLE_PLAN, (campaign) => playAtTable(server.url, campaign));
  await Promise.all([server.stop(), floor.stop()]);
  return [...campaigns.keys()].flatMap((title) => [
    compared(`One action, ${title}`, replies[title], 'the floor', replies.floor, { most: 1.5 }),
    compared('…its p99', replies[title], 'the floor', replies.floor, { at: 'p99', most: 3 }),
    compared('…until the phone has its table', tables[title], 'the floor', tables.floor, {}),
  ]);
}
