import { Connection as Line } from "../../../client/connection.js";
import { KletkaError } from "../../../core/errors.js";
import type { BoardMessage } from "../../../wire/rooms.js";
import { server } from "./server.js";
import { hasNoServer } from "./server-info.js";

/** A line to the page's own server, which is checked whenever the device wakes or its network changes. */
export class Connection<View extends object> extends Line<View> {
  /** With `onBoard`, a room sends its games' boards too. */
  constructor(path: string, token: string, onBoard?: (message: BoardMessage) => void) {
    super(server, path, token, { onBoard });
    const until = { signal: this.closed };
    document.addEventListener("visibilitychange", () => document.hidden || this.check(), until);
    for (const change of ["online", "offline"]) addEventListener(change, () => this.check(), until);
    // A server's link or a restored seat may be opened in a copy of the page that has no server.
    this.state.subscribe(async (state) => {
      if (state === "lost" && !this.view.peek() && (await hasNoServer())) this.giveUp(new KletkaError("no-server"));
    });
  }
}
