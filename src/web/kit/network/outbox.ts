import { signal } from "@preact/signals";
import { gamePath } from "../../../client/remote-server.js";
import type { SeatView } from "../../../wire/games.js";
import { readText, removeKey, writeText } from "../store/storage.js";
import { randomText } from "./api.js";
import { besideSeat, type KeptSeat } from "./seats.js";
import { server } from "./server.js";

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
      await this.#send(action);
      this.isStuck.value = false;
      // Another tab may have sent it too, and taken it off.
      if (JSON.stringify(this.unsent[0]) === JSON.stringify(action)) this.#store(this.unsent.slice(1));
    }
    this.#isSending = false;
  }

  /** Lasts until the action is answered. A refusal is an answer too. */
  async #send({ route, body }: Unsent): Promise<void> {
    const { id, token } = this.#seat;
    const onDelay = (error: unknown): void => {
      this.isStuck.value = true;
      this.sender?.onFailure(error);
    };
    await server.insist<SeatView>(`${gamePath(id)}/${route}`, token, body, onDelay).then(
      (view) => this.sender?.onReply(view),
      (error) => this.sender?.onFailure(error),
    );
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
