import { useEffect } from 'react';

/** Only a secure context has a wake lock, and the browser drops it whenever the page is hidden. */
export function useScreenAwake(): void {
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
