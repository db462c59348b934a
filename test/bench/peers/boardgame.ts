// A boardgame.io server in a process of its own, and two clients in this one, with these settings:
// - Matches in memory, so nothing is written. Its file store is slower.
// - WebSockets alone, without compression, which is several times slower on loopback.
// - No undo stack, since that is sent along with the state.
// - No optimistic move, since the mover would work it out before sending it.
// - Patches (`deltaState`) for a large state only. They are a little faster at 30 KB, and a little slower at 10 KB.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { requirePeer } from './install';

/** Serves a game that holds one `state`, or one that swaps two `tables`. */
export async function serveBoardgame(contents) {
  const server = fork(join(__dirname, 'boardgame-server.cjs'), {
    execArgv: [],
    // FLATFILE_DIR would choose its file store.
    env: { ...process.env, FLATFILE_DIR: '' },
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const exited = once(server, 'exit');
  const unlessStopped = (promise) =>
    new Promise((resolve, reject) => {
      const stopped = () => reject(new Error('The boardgame.io server stopped.'));
      if (!server.connected) stopped();
      server.once('exit', stopped);
      promise.then(resolve, reject).finally(() => server.off('exit', stopped));
    });
  server.send(contents);
  const [port] = await unlessStopped(once(server, 'message'));

  return {
    port,
    unlessStopped,
    async stop() {
      server.kill();
      await exited;
    },
  };
}

export async function openBoardgame({ state }) {
  // Its clients read this at every move, and otherwise check that the whole state can be serialised.
  process.env.NODE_ENV = 'production';
  const { Client } = requirePeer('boardgame.io/client');
  const { SocketIO } = requirePeer('boardgame.io/multiplayer');
  const game = requirePeer('./boardgame-game.cjs').gameOf(state);

  const { port, unlessStopped, stop } = await serveBoardgame({ state });
  const socketOpts = { transports: ['websocket'], perMessageDeflate: false, forceNew: true };
  const clients = [];
  const seat = async (matchID, playerID) => {
    const multiplayer = SocketIO({ server: `127.0.0.1:${port}`, socketOpts });
    const client = Client({ game, matchID, playerID, multiplayer, numPlayers: 2, debug: false });
    clients.push(client);
    client.start();
    await unlessStopped(sees(client, 0));
    return client;
  };

  return {
    async newMatch() {
      const matchID = `match-${clients.length}`;
      // Its server tells clients in the order that they joined, so the watcher goes first.
      const watcher = await seat(matchID, '1');
      const mover = await seat(matchID, '0');
      let moves = 0;
      return {
        /** Milliseconds from just before one client moves until the other's subscriber has the new state. */
        async move() {
          moves++;
          const seen = unlessStopped(Promise.all([sees(watcher, moves), sees(mover, moves)]));
          const sentAt = performance.now();
          mover.moves.play();
          const [seenAt] = await seen;
          return seenAt - sentAt;
        },
      };
    },

    async close() {
      for (const client of clients) client.stop();
      await stop();
    },
  };
}

/** Gives the time at which the client's subscriber saw that many moves. */
async function sees(client, moves) {
  let unsubscribe;
  const at = await new Promise((resolve) => {
    unsubscribe = client.subscribe((state) => state?.G.moves === moves && resolve(performance.now()));
  });
  unsubscribe();
  return at;
}
