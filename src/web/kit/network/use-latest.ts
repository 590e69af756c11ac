import { useEffect, useState } from "preact/hooks";
import { isGone } from "../../../client/remote-server.js";
import { ask } from "./api.js";
import { hasNoServer } from "./server-info.js";

const REFRESH_EVERY_MS = 10_000;

export type Latest<View> = Readonly<Record<string, View | "gone" | "unreachable" | undefined>>;

/** The views of many games or rooms by id, asked for now and then. Asking does not make anyone look present. */
export function useLatest<View extends object>(
  seats: readonly { readonly id: string; readonly token: string }[],
  pathOf: (id: string) => string,
): Latest<View> {
  const [found, setFound] = useState<Latest<View>>({});
  useEffect(() => {
    const stop = (): void => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
    const refresh = (): void => {
      for (const { id, token } of document.hidden ? [] : seats) {
        ask<View>(pathOf(id), token).then(
          (view) => setFound((all) => ({ ...all, [id]: view })),
          (error) => setFound((all) => ({ ...all, [id]: isGone(error) ? "gone" : (all[id] ?? "unreachable") })),
        );
      }
    };
    refresh();
    const timer = setInterval(refresh, REFRESH_EVERY_MS);
    document.addEventListener("visibilitychange", refresh);
    if (seats.length > 0) void hasNoServer().then((isAbsent) => isAbsent && stop());
    return stop;
  }, [seats.map(({ id }) => id).join()]);
  return found;
}
