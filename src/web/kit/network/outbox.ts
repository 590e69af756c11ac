import { signal } from "@preact/signals";
import { hasCode } from "../../../core/errors.js";
import type { SeatView } from "../../../wire/games.js";
import { readText, removeKey, writeText } from "../store/storage.js";
import { ask, gamePath, randomText } from "./api.js";
import { besideSeat, type KeptSeat } from "./seats.js";

const RETRY_AFTER_MS = 1000;

/** Something that the player has done, and the server has yet to answer. Every route is safe to repeat. */
export interface Unsent {
  readonly route: "moves" | "resign" | "cancel" | "claim" | "rematch" | "no-rematch";
  readonly body: {
    readonly key?: string;
    readonly seq?: number;
    readonly move?: string;
    readonly grid?: readonly string[];
  };
  /** A fleet's ships by their cells' names, to draw meanwhile. */
  readonly ships?: readonly (readonly string[])[];
}

/** Whoever shows the game, and so wants to hear how its actions fare. */
export interface Sender {
  onReply(view: SeatView): void;
  onFailure(error: unknown): void;
}

type Credentials = Pick<KeptSeat, "id" | "token">;

const outboxes = new Map<string, Outbox>();

/** A seat's one outbox. It goes on sending after its game has left the screen. */
export function outboxOf(seat: Credentials): Outbox {
  const key = `${seat.id} ${seat.token}`;
  if (!outboxes.has(key)) outboxes.set(key, new Outbox(seat));
  return outboxes.get(key)!;
}

export const willBeRetried = (error: unknown): boolean => hasCode(error, "server-unreachable", "too-many-requests");

/** A seat's actions, in order. Each is stored before it is sent and until it is answered, so a reload loses none. */
export class Outbox {
  /** Whether the first action has been tried, and not answered. */
  readonly isStuck = signal(false);
  sender: Sender | null = null;
  readonly #seat: Credentials;
  #isSending = false;

  constructor(seat: Credentials) {
    this.#seat = seat;
  }

  get unsent(): readonly Unsent[] {
    try {
      return JSON.parse(readText(this.#key) ?? "[]").filter(({ route, body }: Unsent) => route && body);
    } catch {
      return [];
    }
  }

  has(route: Unsent["route"]): boolean {
    return this.unsent.some((action) => action.route === route);
  }

  /** The fleet or move that `view` does not show yet. The socket may tell of it before the reply does. */
  pendingIn(view: SeatView): Unsent | undefined {
    if (view.result) return undefined;
    return this.unsent.find(({ body }) => (body.grid ? view.fleet === null : body.seq === view.seq));
  }

  /** What was sent is locked: a second fleet or move from the same view is ignored. */
  play(view: SeatView, attempt: Pick<Unsent["body"], "move" | "grid">, ships?: Unsent["ships"]): void {
    if (this.pendingIn(view) || this.has("resign")) return;
    this.#add({ route: "moves", body: { key: randomText(), seq: view.seq, ...attempt }, ships });
  }

  act(route: Exclude<Unsent["route"], "moves">): void {
    if (this.unsent.at(-1)?.route !== route) this.#add({ route, body: {} });
  }

  /** Sends what is stored, as after a reload. */
  async flush(): Promise<void> {
    if (this.#isSending) return;
    this.#isSending = true;
    for (let [action] = this.unsent; action; [action] = this.unsent) {
      this.isStuck.value = !(await this.#send(action));
      if (this.isStuck.peek()) await new Promise((resume) => setTimeout(resume, RETRY_AFTER_MS));
      // Another tab may have sent it too, and taken it off.
      else if (JSON.stringify(this.unsent[0]) === JSON.stringify(action)) this.#store(this.unsent.slice(1));
    }
    this.isStuck.value = this.#isSending = false;
  }

  /** Tells whether the action was answered. A refusal is an answer too. */
  async #send({ route, body }: Unsent): Promise<boolean> {
    try {
      const view = await ask<SeatView>(`${gamePath(this.#seat.id)}/${route}`, this.#seat.token, body);
      this.sender?.onReply(view);
      return true;
    } catch (error) {
      this.sender?.onFailure(error);
      return !willBeRetried(error);
    }
  }

  get #key(): string {
    return besideSeat(this.#seat.id, "unsent");
  }

  #add(action: Unsent): void {
    this.#store([...this.unsent, action]);
    void this.flush();
  }

  #store(actions: readonly Unsent[]): void {
    if (actions.length > 0) writeText(this.#key, JSON.stringify(actions));
    else removeKey(this.#key);
  }
}
