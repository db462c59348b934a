import { newTable } from '../players';
import { serve } from '../processes';
import { compared } from '../report';
import { bots, longScript } from '../scripts';
import { interleaved, timed } from '../timing';

const PLAN = { rounds: 50, each: 20 };
/** A short campaign is measured over these moments, and then another takes its place. */
const SHORT = { from: 50, to: 150 };

/** One action at moment 10,000, beside one at moment 100. Playing the long campaign is the warm-up. */
export async function length() {
  const server = await serve();
  const count = PLAN.rounds * PLAN.each;
  const rows = [];
  for (const bot of Object.values(bots)) {
    const long = await newTable(server.url, longScript(bot, 10_000 + count), 10_000);
    const shorts = [];
    for (let seed = 1; seed <= count / (SHORT.to - SHORT.from); seed++)
      shorts.push(await newTable(server.url, longScript(bot, SHORT.to, { seed }), SHORT.from));
    const times = await interleaved(
      { long: () => timed(long.playNext), short: () => timed(shorts.find(({ head }) => head < SHORT.to).playNext) },
      PLAN,
    );
    rows.push(compared(`One action at moment 10,000, ${bot.title}`, times.long, 'at 100', times.short, { most: 1.2 }));
  }
  await server.stop();
  return rows;
}
