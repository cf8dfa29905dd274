// A service worker keeps each release of the page whole, in a cache of its own. vite.config.ts describes it.
import { notify } from './notices.ts';

/** A tab can stay open through this many releases, less one. */
const RELEASES_KEPT = 3;

async function dropOldReleases({ scope }: ServiceWorkerRegistration): Promise<void> {
  // Caches are listed in the order that they were made.
  const releases = (await caches.keys()).filter((name) => name.endsWith(`-precache-v2-${scope}`));
  await Promise.all(releases.slice(0, -RELEASES_KEPT).map((name) => caches.delete(name)));
}

/** Browsers offer this only on https and on this computer. */
export async function keepOffline(): Promise<void> {
  const { serviceWorker } = navigator as Partial<Navigator>;
  if (serviceWorker?.controller) {
    serviceWorker.addEventListener('controllerchange', () =>
      notify('A new version of Oddsmith is ready.', { label: 'Reload', act: () => location.reload() }),
    );
  }
  await serviceWorker
    ?.register('./sw.js')
    .then(dropOldReleases)
    .catch(() => {});
}
