import { sharedValue } from './shared-value';

interface InstallOffer extends Event {
  prompt: () => Promise<unknown>;
}

declare global {
  interface WindowEventMap {
    beforeinstallprompt: InstallOffer;
  }
}

export const installOffer = sharedValue<InstallOffer | undefined>(undefined);

/** Only a secure context has a service worker. */
export function becomeInstallable(): void {
  addEventListener('beforeinstallprompt', installOffer.write);
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  navigator.serviceWorker.register('/service-worker.js').catch(() => undefined);
}
