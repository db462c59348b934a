import { openBoardgame } from '../peers/boardgame';
import { installPeers } from '../peers/install';
import { admit, newTable, playAtTable, watch } from '../players';
import { serve } from '../processes';
import { compared, counted } from '../report';
import { bots, longScript } from '../scripts';
import { countOf, interleaved, repeat, timed } from '../timing';

const PLAN = { rounds: 20, each: 10 };
const SAMPLES = countOf(PLAN);
/** Short matches are measured over these moves, one after another. */
const SHORT = { from: 50, to: 150 };
const LONG = { from: 2000, to: 2000 + SAMPLES };

/** A mover, and another member who is sent the table. Both join once so many moves are made. */
async function ourMatch(url, seed, moves) {
  const campaign = await newTable(url, longScript(bots.vSabotage, moves + SAMPLES + 1, { seed }), moves + 1);
  // The watcher joins first, as it does for boardgame.io.
  const watcher = await watch(url, campaign, await admit(url, campaign.squad));
  const play = await playAtTable(url, campaign);
  return {
    table: watcher.table,
    async move() {
      const [seenAfter] = await Promise.all([timed(() => watcher.sees(campaign.head + 1)), play()]);
      return seenAfter;
    },
  };
}

/** Begins matches at a span's first move, and gives how to make their next move in it. */
async function sideOf(matchAt, { from, to }) {
  const moves = [];
  for (let seed = 1; moves.length < SAMPLES; seed++)
    moves.push(...Array(to - from).fill((await matchAt(seed, from)).move));
  return () => moves.shift()();
}

/** From sending an action until another client has the new table. boardgame.io holds the very JSON that we push. */
export async function boardgame() {
  installPeers();
  const server = await serve();
  const practice = await ourMatch(server.url, 1, SHORT.from);
  await repeat(SAMPLES, practice.move);
  const state = practice.table();
  const peer = await openBoardgame({ state });
  async function theirMatch(_seed, moves) {
    const match = await peer.newMatch();
    await repeat(moves, match.move);
    return match;
  }

  const rows = [];
  for (const [moves, span] of [
    ['2,000', LONG],
    ['100', SHORT],
  ]) {
    const sides = {
      ours: await sideOf((seed, from) => ourMatch(server.url, seed, from), span),
      theirs: await sideOf(theirMatch, span),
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
  return [...rows, counted('…the table that is sent, as JSON', JSON.stringify(state).length, 'bytes')];
}
