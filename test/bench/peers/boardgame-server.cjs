// Is sent what the game holds by its parent, answers with its port, and ends when the parent does.
const { Server, SocketIO } = require('boardgame.io/server');
const { gameOf } = require('./boardgame-game.cjs');
const { tableGameOf } = require('./boardgame-table-game.cjs');

process.once('disconnect', () => process.exit());
process.once('message', async ({ state, tables }) => {
  const server = Server({
    games: [tables ? tableGameOf(tables) : gameOf(state)],
    origins: false,
    transport: new SocketIO({ socketOpts: { transports: ['websocket'], perMessageDeflate: false } }),
  });
  // Its port goes to `listen` as it is, which is the only way to name a host.
  const { appServer } = await server.run({ port: { port: 0, host: '127.0.0.1' } });
  process.send(appServer.address().port);
});
