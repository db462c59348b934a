/** A move swaps the table for the other of two, and the server sends the difference as a patch. */
exports.tableGameOf = (tables) => ({
  name: 'table',
  setup: () => ({ shown: 0, table: tables[0] }),
  moves: {
    play: { client: false, move: ({ G }) => ({ shown: 1 - G.shown, table: tables[1 - G.shown] }) },
  },
  deltaState: true,
  disableUndo: true,
});
