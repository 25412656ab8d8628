import { registerSW } from 'virtual:pwa-register';
import { alerts } from '../ui/alerts.js';

/**
 * Has the browser keep every part of the page. A new version waits until the user asks for it or
 * closes the page, so that a running page never finds its parts replaced.
 */
export function keepOffline(): void {
  const activateNewVersion = registerSW({
    onNeedRefresh: () => {
      navigator.serviceWorker.addEventListener('controllerchange', () => {
        location.reload();
      });
      alerts.show('update', {
        text: 'A new version of this page is ready.',
        action: { label: 'Update', onPress: () => void activateNewVersion() },
      });
    },
    // The plugin's own reload skips a tab that has been open since the first visit.
    onNeedReload: () => undefined,
    // An installed page is seldom loaded afresh, which is when a browser would look by itself.
    onRegisteredSW: (_, registration) => {
      document.addEventListener('visibilitychange', () => {
        if (!document.hidden) registration?.update().catch(() => undefined);
      });
    },
  });
}
