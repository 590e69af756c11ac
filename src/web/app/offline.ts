import { computed, effect, signal } from "@preact/signals";
import { route } from "../kit/router.js";
import { storageTrouble } from "../kit/store/storage.js";

/** A newer version of the app: downloaded and waiting its turn, or already put in place by another tab. */
const newer = signal<ServiceWorker | "in-place" | null>(null);
/** Whether anything was pressed since this screen opened. If so, it may hold something half done. */
const isInUse = signal(false);
let registration: ServiceWorkerRegistration | undefined;
let isSwitching = false;

export const hasNewVersion = computed(() => newer.value !== null);

/** Keeps the app for use offline. Plain HTTP has no service worker, and there the page simply needs the network. */
export async function keepForOffline(): Promise<void> {
  const { serviceWorker } = navigator;
  if (!serviceWorker || !location.protocol.startsWith("http")) return;
  let wasKept = serviceWorker.controller !== null;
  serviceWorker.addEventListener("controllerchange", () => {
    if (isSwitching) location.reload();
    else if (wasKept) newer.value = "in-place";
    wasKept = true;
  });
  switchWhenNothingIsLost();

  registration = await serviceWorker.register("./sw.js").catch(() => undefined);
  const look = (): void => {
    if (registration?.active && registration.waiting) newer.value = registration.waiting;
  };
  const watch = (): void => registration?.installing?.addEventListener("statechange", look);
  registration?.addEventListener("updatefound", watch);
  watch();
  look();
}

function switchWhenNothingIsLost(): void {
  for (const type of ["pointerdown", "keydown", "input"]) addEventListener(type, () => (isInUse.value = true), true);
  computed(() => route.value.screen).subscribe(() => (isInUse.value = false));
  effect(() => {
    // What storage has refused is in this tab's memory alone.
    if (newer.value && !isInUse.value && !storageTrouble.value) switchVersion();
  });
}

export function switchVersion(): void {
  const version = newer.peek();
  isSwitching = true;
  if (version === "in-place" || !navigator.serviceWorker.controller) location.reload();
  else version?.postMessage({ type: "SKIP_WAITING" });
}

/** For an address that this version does not know, and a later one may. */
export function seekNewVersion(): void {
  registration?.update().catch(() => {});
}
