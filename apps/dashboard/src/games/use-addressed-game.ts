import { useMatch } from 'react-router';
import type { GameParts } from './game';
import { games } from './games';

export function useAddressedGame(): GameParts {
  const addressed = useMatch('/squads/:squadId/:slug/*')?.params.slug;
  const game = games.find(({ slug }) => slug === addressed?.toLowerCase());
  if (!game) throw new Error('This screen belongs under a game’s address');
  return game;
}
