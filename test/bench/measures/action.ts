import { newTable } from '../players';
import { serve, serveFloor } from '../processes';
import { compared } from '../report';
import { bots, longScript } from '../scripts';
import { interleaved, timed } from '../timing';
import { sender } from '../wire';

const PLAN = { warmUp: 150, rounds: 150, each: 20 };

/** One action, beside the floor. The reply holds the new head, read from the projections. */
export async function action() {
  const [server, floor] = [await serve(), await serveFloor()];
  const moments = (PLAN.warmUp + PLAN.rounds) * PLAN.each + 1;
  const send = sender(floor.url);
  const sides = { floor: () => timed(() => send('mutation { empty }')) };
  for (const [id, bot] of Object.entries(bots)) {
    const table = await newTable(server.url, longScript(bot, moments));
    sides[id] = () => timed(table.playNext);
  }
  const times = await interleaved(sides, PLAN);
  await Promise.all([server.stop(), floor.stop()]);
  return Object.entries(bots).flatMap(([id, { title }]) => [
    compared(`One action, ${title}`, times[id], 'the floor', times.floor, { most: 1.5 }),
    compared(`…its p99`, times[id], 'the floor', times.floor, { at: 'p99', most: 3 }),
  ]);
}
