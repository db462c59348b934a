const PATCH_ABOVE_CHARACTERS = 20_000;

/** The game that boardgame.io's server and clients share. `boardgame.ts` explains its settings. */
exports.gameOf = (state) => ({
  name: 'bench',
  setup: () => ({ ...state, moves: 0, latest: null }),
  moves: {
    play: {
      client: false,
      move({ G, playerID }) {
        G.moves += 1;
        G.latest = { by: playerID, number: G.moves };
      },
    },
  },
  deltaState: JSON.stringify(state).length > PATCH_ABOVE_CHARACTERS,
  disableUndo: true,
});
