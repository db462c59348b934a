import type { ReactNode } from 'react';
import { Outlet } from 'react-router';
import { Spoiler, SpoilerScreen } from '../components/box/spoiler';
import { useAddressedGame } from '../navigation/game-name';

/** Around the screens that are all about challenges. */
export default function SpoilerRoute(): ReactNode {
  const game = useAddressedGame();
  return (
    <Spoiler game={game.id} instead={<SpoilerScreen />}>
      <Outlet context={game} />
    </Spoiler>
  );
}
