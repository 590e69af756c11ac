import { useLayoutEffect, useMemo } from "preact/hooks";
import { Connection } from "./connection.js";

const open = new Map<string, { connection: Connection<object>; users: number }>();

/** A line to a game or a room, shared by all components that ask for it, and open while any of them is shown. Another `attempt` replaces a refused one. */
export function useConnection<View extends object>(path: string, token: string, attempt = 0): Connection<View> {
  const key = `${path} ${token} ${attempt}`;
  const line = useMemo(() => {
    if (!open.has(key)) open.set(key, { connection: new Connection(path, token), users: 0 });
    open.get(key)!.users++;
    return open.get(key)!;
  }, [key]);
  useLayoutEffect(
    () => () => {
      if (--line.users > 0) return;
      open.delete(key);
      line.connection.close();
    },
    [line],
  );
  return line.connection as Connection<View>;
}
