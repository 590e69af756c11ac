import { KletkaError } from "../../core/errors.js";
import { SERVER_LIMITS } from "./limits.js";

/** Someone who follows a game or a room. Neither knows how messages reach them. */
export interface Watcher {
  send(messageJson: string): void;
  dismiss(error: KletkaError): void;
}

export interface Follower<Who> {
  readonly who: Who;
  readonly tokenHash: string;
  readonly watcher: Watcher;
}

/** A client that has no socket asks for news every few seconds, and counts as present for this long. */
const POLL_COUNTS_MS = 10_000;

export const viewMessage = (viewJson: string): string => `{"type":"view","view":${viewJson}}`;

/** Who is present at a game or in a room, by socket or by polling. */
export class Audience<Who extends string | number, Entry extends Follower<Who> = Follower<Who>> {
  #followers: readonly Entry[] = [];
  readonly #polledAt = new Map<Who, number>();

  get followers(): readonly Entry[] {
    return this.#followers;
  }

  get isEmpty(): boolean {
    return this.#followers.length === 0 && this.#polledAt.size === 0;
  }

  has(who: Who): boolean {
    return this.#polledAt.has(who) || this.#followers.some((follower) => follower.who === who);
  }

  add(follower: Entry): void {
    const count = this.#followers.filter(({ who }) => who === follower.who).length;
    const isOnlooker = follower.who === "spectator" || follower.who === "projector";
    if (!isOnlooker && count >= SERVER_LIMITS.socketsBySeat) throw new KletkaError("too-many-tabs");
    if (count >= SERVER_LIMITS.spectators) throw new KletkaError("too-many-spectators", { limit: count });
    this.#followers = [...this.#followers, follower];
  }

  remove(follower: Entry): void {
    this.#followers = this.#followers.filter((other) => other !== follower);
  }

  notePoll(who: Who, now: number): void {
    this.#polledAt.set(who, now);
  }

  /** Forgets those who have stopped polling, and tells whether there were any. */
  dropSilent(now: number): boolean {
    const { size } = this.#polledAt;
    if (size > 0) for (const [who, at] of this.#polledAt) if (now - at >= POLL_COUNTS_MS) this.#polledAt.delete(who);
    return this.#polledAt.size < size;
  }

  dismiss(error: KletkaError, isUnwelcome: (follower: Entry) => boolean = () => true): void {
    for (const follower of this.#followers.filter(isUnwelcome)) {
      this.remove(follower);
      follower.watcher.dismiss(error);
    }
  }
}
