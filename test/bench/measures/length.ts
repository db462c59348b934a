import { newTable, playAtTable } from '../players';
import { serve } from '../processes';
import { compared } from '../report';
import { bots, longScript } from '../scripts';
import { countOf, interleaved, timed } from '../timing';

const PLAN = { rounds: 30, each: 20 };
const TABLE_PLAN = { warmUp: 5, rounds: 15, each: 10 };
/** A short campaign is measured over these moments, and then another takes its place. */
const SHORT = { from: 50, to: 150 };

/** `playerOf` gives how to play a campaign's next action. */
async function race(url, bot, long, plan, playerOf) {
  const shortPlays = [];
  for (let seed = 1; shortPlays.length < countOf(plan); seed++) {
    const short = await newTable(url, longScript(bot, SHORT.to, { seed }), SHORT.from);
    shortPlays.push(...Array(SHORT.to - SHORT.from).fill(await playerOf(short)));
  }
  const playLong = await playerOf(long);
  return interleaved({ long: () => timed(playLong), short: () => timed(shortPlays.shift()) }, plan);
}

/** One action at moment 10,000, beside one at moment 100. Playing the long campaign is the warm-up. */
export async function length() {
  const { url, stop } = await serve();
  const rows = [];
  for (const bot of Object.values(bots)) {
    const long = await newTable(url, longScript(bot, 10_000 + countOf(PLAN) + countOf(TABLE_PLAN)), 10_000);
    const replies = await race(url, bot, long, PLAN, ({ playNext }) => playNext);
    const tables = await race(url, bot, long, TABLE_PLAN, (campaign) => playAtTable(url, campaign));
    rows.push(
      compared(`One action at moment 10,000, ${bot.title}`, replies.long, 'at 100', replies.short, { most: 1.2 }),
      compared('…until the phone has its table', tables.long, 'at 100', tables.short, { most: 1.2 }),
    );
  }
  await stop();
  return rows;
}
