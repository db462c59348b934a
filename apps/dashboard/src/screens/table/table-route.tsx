import { type ReactNode, useDeferredValue, useEffect } from 'react';
import { useParams } from 'react-router';
import { useGameOfCampaign } from '../../components/campaign/game-of-campaign';
import { tables } from '../../games/registry/tables';
import { Loaded, Loading } from '../../ui';

export default function TableRoute(): ReactNode {
  const { layout } = useParams();
  useScreenAwake();

  return (
    <Loaded answer={useGameOfCampaign()}>
      {({ campaign }) => {
        const game = tables[campaign.game];
        return (
          <WhenLoaded key={`${campaign.game} ${String(layout)}`}>
            {layout === 'big' ? <game.BigScreen /> : <game.Table />}
          </WhenLoaded>
        );
      }}
    </Loaded>
  );
}

/** Waits for the code of a lazy part. React would show the fallback of a `Suspense` for 300 ms, however soon it came. */
function WhenLoaded({ children }: { children: ReactNode }): ReactNode {
  return useDeferredValue(true, false) ? children : <Loading />;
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
