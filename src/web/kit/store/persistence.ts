import { readText, writeText } from "./storage.js";

/** It tells of this browser alone, so no backup holds it. */
export const ASKED_TO_PERSIST = "asked-to-persist";

/**
 * Asks the browser not to clear what the page keeps. Firefox puts the question to the user, so it is asked once, and
 * only when something has been stored that they would miss.
 */
export function askToPersist(): void {
  if (!navigator.storage?.persist || readText(ASKED_TO_PERSIST)) return;
  writeText(ASKED_TO_PERSIST, "true");
  navigator.storage.persist().catch(() => {});
}
