import { alerts } from '@proj/ui';
import { reload } from './route.js';

/**
 * Has the browser keep every part of the page. A new version waits until the user asks for it or
 * closes the page, so that a running page never finds its parts replaced.
 */
export function keepOffline(): void {
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  // A download that fails is made again at the next look.
  const look = (): void => {
    if (!document.hidden) lookForVersion().catch(() => undefined);
  };
  // The view in hand loads first. An installed page is seldom loaded afresh, so it looks again later.
  addEventListener('load', look);
  addEventListener('online', look);
  document.addEventListener('visibilitychange', look);
}

async function lookForVersion(): Promise<void> {
  const registration = await navigator.serviceWorker.register('./sw.js');
  const follow = (): void => {
    offerUpdate(registration);
    registration.installing?.addEventListener('statechange', () => offerUpdate(registration));
  };
  registration.onupdatefound = follow;
  follow();
  await registration.update();
}

function offerUpdate(registration: ServiceWorkerRegistration): void {
  // The very first version also waits for a moment, but replaces nothing.
  if (!registration.waiting || !registration.active) return;
  navigator.serviceWorker.addEventListener('controllerchange', reload);
  alerts.show('update', {
    text: 'A new version of this page is ready.',
    action: {
      label: 'Update',
      onPress: () => registration.waiting?.postMessage({ type: 'SKIP_WAITING' }),
    },
  });
}
