import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { ServerInfo } from "../../../wire/games.js";
import { addressForOthers, cameLocally, isFromDisk } from "../address.js";
import { server as remote } from "./server.js";

const RETRY_EVERY_MS = 3000;
/** Enough for a restart. A static site that is opened offline looks the same, and would never answer. */
const MOST_RETRIES = 5;

/** `absent` means that the page was served as static files, and `no-database` by a server that cannot keep games. */
type Finding = ServerInfo | "asking" | "absent" | "no-database" | "unreachable";

const server = signal<Finding>(isFromDisk ? "absent" : "asking");

/** Whether the last question went unanswered. What the server said before may no longer be so. */
export const isServerSilent = signal(false);

// The address that this page came from is best, unless it means "this computer".
server.subscribe((info) => {
  if (typeof info === "object") addressForOthers.value = info.isPublic || cameLocally ? info.sharedUrl : null;
});

export async function hasNoServer(): Promise<boolean> {
  if (server.peek() === "asking" || server.peek() === "unreachable") await findServer();
  return server.peek() === "absent";
}

/** Asks afresh whenever `occasion` changes, since a server may come back with other flags. */
export function useServer(occasion?: unknown): Finding {
  useEffect(() => {
    void findServer();
    const timers = Array.from({ length: MOST_RETRIES }, (_, index) =>
      setTimeout(() => server.peek() === "unreachable" && findServer(), (index + 1) * RETRY_EVERY_MS),
    );
    addEventListener("online", findServer);
    return () => {
      timers.forEach(clearTimeout);
      removeEventListener("online", findServer);
    };
  }, [occasion]);
  return server.value;
}

export async function findServer(): Promise<void> {
  if (isFromDisk) return;
  const response = await remote.send("server");
  isServerSilent.value = !response;
  const info = await response?.json().catch(() => null);
  if (info?.sharedUrl !== undefined) server.value = info;
  else if (info?.error?.code === "no-database") server.value = "no-database";
  else if (response && response.status < 500 && response.status !== 429) server.value = "absent";
  // What a server has said stays on the screen while it restarts.
  else if (typeof server.peek() === "string") server.value = "unreachable";
}
