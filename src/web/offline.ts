import { notify } from './work.ts';

/** Stores the whole app for use offline. A newer version waits until the GM asks for it, or closes every tab. */
export async function workOffline(): Promise<void> {
  // Browsers offer no service worker to a page served by plain HTTP from another machine.
  const registration = await navigator.serviceWorker?.register('./sw.js');
  if (!registration) return;
  const offerUpdate = (): void => {
    const { waiting, active } = registration;
    if (!waiting || !active) return;
    const run = (): void => {
      navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
      waiting.postMessage({ type: 'SKIP_WAITING' });
    };
    notify({ text: 'A new version of Fellmark is ready.', warning: true, action: { label: 'Reload', run } });
  };
  offerUpdate();
  registration.addEventListener('updatefound', () =>
    registration.installing?.addEventListener('statechange', offerUpdate),
  );
}
