import { useOutletContext } from 'react-router';
import type { Schema } from '../api/graphql';

export interface GameName {
  id: Schema<'GameId'>;
  /** Names the game in addresses, and picks its accent colour. */
  slug: string;
  /** Short, and the same in every language. */
  name: string;
}

/** For a screen under /squads/:squadId/:slug. */
export const useAddressedGame = useOutletContext<GameName>;
