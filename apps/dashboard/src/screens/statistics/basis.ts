import type { Schema } from '../../api/graphql';

interface Games {
  games: number;
  unknownGames: number;
}

/** A game is in one row of these, or in none if it does not tell which. */
const ONE_ROW_EACH: readonly Schema<'Grouping'>[] = ['MISSION', 'DIFFICULTY', 'TEAM_SIZE', 'MONTH'];

/** How many games the rows rest on, and how many tell them nothing. `whole` is all games together. */
export function basisOf(grouping: Schema<'Grouping'>, rows: readonly Games[], whole: Games): Games {
  const games = ONE_ROW_EACH.includes(grouping) ? rows.reduce((sum, row) => sum + row.games, 0) : whole.games;
  return { games, unknownGames: whole.games + whole.unknownGames - games };
}
