import { type ReactNode, useEffect } from 'react';
import { useParams } from 'react-router';
import { useGameOfCampaign } from '../../components/campaign/game-of-campaign';
import { tables } from '../../games/registry/tables';
import { Loaded } from '../../ui';

export default function TableRoute(): ReactNode {
  const { layout } = useParams();
  useScreenAwake();

  return (
    <Loaded answer={useGameOfCampaign()}>
      {({ campaign }) => {
        const game = tables[campaign.game];
        return layout === 'big' ? <game.BigScreen /> : <game.Table />;
      }}
    </Loaded>
  );
}

/** Only a secure context has a wake lock, and the browser drops it whenever the page is hidden. */
function useScreenAwake(): void {
  useEffect(() => {
    if (!('wakeLock' in navigator)) return undefined;
    const request = (): Promise<WakeLockSentinel | undefined> => navigator.wakeLock.request().catch(() => undefined);
    let lock = request();
    const page = new AbortController();
    document.addEventListener('visibilitychange', () => void (lock = request()), page);
    return () => {
      page.abort();
      void lock.then((held) => held?.release());
    };
  }, []);
}
