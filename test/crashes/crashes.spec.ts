import { setTimeout as sleep } from 'node:timers/promises';
import { seededDice } from '../bot/choose';
import { launch, startServer } from '../e2e/server';
import { times } from '../e2e/wire';
import { expectProjectionsToEqualRebuild } from './projections';
import { layTable } from './table';
import { nextRecord } from './next-record';

const KILLS = Number(process.env.CRASH_KILLS ?? 4);
const FIRST_SEED = Number(process.env.CRASH_SEED ?? 1);
/** Then a new log is begun, since each check reads all of it. */
const KILLS_PER_LOG = 10;

const counts = new Map();
const tally = { count: (what) => counts.set(what, (counts.get(what) ?? 0) + 1) };

afterAll(() => {
  if (process.env.CRASH_KILLS)
    process.stderr.write(`${JSON.stringify(Object.fromEntries([...counts].sort()), null, 2)}\n`);
});

/** Each resolves at the point where the server is to be killed. The seed picks it; the machine decides what else is under way. */
const points = {
  async 'after some answers'({ table, dice }) {
    const enough = table.answers() + 1 + dice.below(12);
    while (table.answers() < enough) await sleep(2);
    await sleep(dice.below(8));
  },
  'at an imported play': ({ server }) => nextRecord(server, ({ data }) => data.body.imported),
  'at some append': ({ server, dice }) => nextRecord(server, () => dice.chance(0.2)),
};

/** The last kill of a log, since it makes the log heavy. */
async function atDraft({ server, table }) {
  const drafted = nextRecord(server, ({ type }) => type.endsWith('BranchDrafted'));
  table.wish.drafts = true;
  await drafted;
}

/** Late in a start, when it catches up with the log. */
async function killWhileStarting(server, afterMs) {
  const { child, finished } = launch(['serve', '--port', '0', '--data', server.data, ...server.flags], server.env);
  await sleep(afterMs);
  child.kill('SIGKILL');
  expect(await finished).toMatchObject({ code: null, stderr: '' });
  tally.count('further kills, while starting');
}

test.each(
  times(Math.ceil(KILLS / KILLS_PER_LOG), (index) => [
    FIRST_SEED + index,
    Math.min(KILLS_PER_LOG, KILLS - index * KILLS_PER_LOG),
  ]),
)(
  'seed %i: after each of %i kills, every answered command is there once and nothing is half written',
  async (seed, kills) => {
    const dice = seededDice(seed);
    const server = await startServer();
    try {
      const table = await layTable(server, seed, tally);
      let startMs = 0;
      for (let kill = 0; kill < kills; kill++) {
        const usual = Object.entries(points)[(seed + kill) % Object.keys(points).length];
        const [point, reach] = kill === kills - 1 ? ['at an amendment’s draft', atDraft] : usual;
        const playing = table.play();
        await Promise.race([reach({ table, server, dice: seededDice(dice.below(2 ** 31)) }), playing]);
        const share = 0.7 + 0.3 * dice.next();
        let began;
        await server.restart('SIGKILL', async ({ code, stderr }) => {
          expect({ code, stderr }).toEqual({ code: null, stderr: '' });
          await playing;
          if (kill === 2) await killWhileStarting(server, share * startMs);
          began = performance.now();
        });
        startMs = performance.now() - began;
        tally.count(`kills ${point}`);

        await table.check();
        await table.look();
        await expectProjectionsToEqualRebuild(server);
        await table.resume();
      }
      await table.check();
    } finally {
      await server.stop();
    }
  },
  30 * 60_000,
);
