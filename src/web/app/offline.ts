import { signal } from "@preact/signals";

/** A newer version of the app that is downloaded and waits its turn. */
export const waitingVersion = signal<ServiceWorker | null>(null);

/** Keeps the app for use offline. Plain HTTP has no service worker, and there the page simply needs the network. */
export async function keepForOffline(): Promise<void> {
  const registration = await navigator.serviceWorker?.register("./sw.js").catch(() => undefined);
  if (!registration) return;
  const look = (): void => {
    waitingVersion.value = registration.active ? registration.waiting : null;
  };
  const watch = (): void => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", watch);
  watch();
  look();
}

export function switchVersion(): void {
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  waitingVersion.value?.postMessage({ type: "SKIP_WAITING" });
}
