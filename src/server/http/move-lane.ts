import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import type { Gate } from "./gate.js";
import { headersOf, type OnTrouble, refusalOf } from "./refusals.js";

const MOVE_PATH = /^\/api\/games\/([^/?]+)\/moves(?:\?|$)/;

/** Plays the move in a request, and gives the mover's new view as JSON. */
export type TakeMove = (id: string, request: IncomingMessage) => Promise<string>;

export interface MoveTaker {
  readonly takeMove: TakeMove;
  /** Resolves when a move would no longer have to wait for its commit. */
  commitDue(): Promise<void>;
}

/** Nearly all requests are moves, and the router was a tenth of their cost. So they go round it, and the rest go to `others`. */
export function moveLane(
  { takeMove, commitDue }: MoveTaker,
  gate: Gate,
  onTrouble: OnTrouble,
  others: RequestListener,
): RequestListener {
  return async (request, response) => {
    const id = request.method === "POST" && MOVE_PATH.exec(request.url!)?.[1];
    if (!id) return others(request, response);
    // A move waits for its commit in any case. Played together just before it, moves find their code in the cache.
    await commitDue();
    try {
      gate.admitRequest(request);
      reply(response, 200, await takeMove(id, request));
    } catch (thrown) {
      const refusal = refusalOf(thrown, request, onTrouble);
      for (const [name, value] of Object.entries(headersOf(refusal))) response.setHeader(name, value);
      reply(response, refusal.status, JSON.stringify({ error: refusal.error }));
    }
  };
}

function reply(response: ServerResponse, status: number, json: string): void {
  response.writeHead(status, {
    "Content-Type": "application/json",
    "Content-Length": Buffer.byteLength(json),
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
  });
  response.end(json);
}
