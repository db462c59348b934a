import { sharedValue } from './shared-value';
import { urlOf } from './site';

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
  navigator.serviceWorker.register(urlOf('service-worker.js')).catch(() => undefined);
}

/** Only Safari has `standalone`. On an iPhone or an iPad, it deletes what a site stored unless that is on the home screen. */
export const needsHomeScreen =
  'standalone' in navigator && navigator.standalone === false && navigator.maxTouchPoints > 0;
