import { openBoardgame } from '../peers/boardgame';
import { installPeers } from '../peers/install';
import { admit, BOARD, newTable } from '../players';
import { serve } from '../processes';
import { compared, counted } from '../report';
import { bots, longScript } from '../scripts';
import { interleaved, repeat } from '../timing';
import { subscribe } from '../wire';

const WATCH = `subscription($id: ID!) { campaignChanged(campaignId: $id) { version state { ${BOARD} } } }`;
const PLAN = { rounds: 50, each: 10 };
const SAMPLES = PLAN.rounds * PLAN.each;
/** Short matches are measured over these moves, one after another. */
const SHORT = { from: 50, to: 150 };
const LONG = { from: 2000, to: 2000 + SAMPLES };

/** A mover, and another member who is sent the state. */
async function ourMatch(url, seed) {
  const table = await newTable(url, longScript(bots.vSabotage, LONG.to + 1, { seed }));
  const watcher = await subscribe(url, await admit(url, table.squad), WATCH, { id: table.id });
  return {
    state: () => watcher.latest.state,
    async move() {
      const [next, began] = [table.head + 1, performance.now()];
      const seen = watcher.until(({ version }) => version === next).then(() => performance.now());
      const [seenAt] = await Promise.all([seen, table.playNext()]);
      return seenAt - began;
    },
  };
}

/** Plays matches up to a span, and gives how to make their next move in it. */
async function sideOf(newMatch, { from, to }) {
  const moves = [];
  for (let seed = 1; moves.length < SAMPLES; seed++) {
    const { move } = await newMatch(seed);
    await repeat(from, move);
    moves.push(...Array(to - from).fill(move));
  }
  return () => moves.shift()();
}

/** From sending an action until another client has the new state. boardgame.io holds the very JSON that we push. */
export async function boardgame() {
  installPeers();
  const server = await serve();
  const practice = await ourMatch(server.url, 1);
  await repeat(LONG.from, practice.move);
  const state = practice.state();
  const peer = await openBoardgame({ state });
  await repeat(LONG.from, (await peer.newMatch()).move);

  const rows = [];
  for (const [moves, span] of [
    ['2,000', LONG],
    ['100', SHORT],
  ]) {
    const sides = {
      ours: await sideOf((seed) => ourMatch(server.url, seed), span),
      theirs: await sideOf(peer.newMatch, span),
    };
    const { ours, theirs } = await interleaved(sides, PLAN);
    rows.unshift(
      compared(`Until another client sees it, ${moves} moves`, ours, 'boardgame.io', theirs, {
        faster: true,
        least: 1,
      }),
    );
  }
  await Promise.all([server.stop(), peer.close()]);
  return [...rows, counted('…the state that is sent', JSON.stringify(state).length, 'bytes')];
}
