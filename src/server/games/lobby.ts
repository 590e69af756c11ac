import { hasCode, KletkaError } from "../../core/errors.js";
import type { GameHead } from "../store/store.js";
import { SERVER_LIMITS } from "../support/limits.js";
import { Queues } from "../support/queues.js";
import { ID, newId } from "../support/secrets.js";
import type { House } from "./house.js";
import { LiveGame } from "./live-game.js";
import { replaySitting, type Sitter, seatedGame } from "./sitting.js";

/** Games with no watcher and no running clock are kept in memory up to this number, the least recently used going first. */
const SLEEPING_GAMES = 500;
const EXPIRY_BATCH = 100;

/** For a write that nobody asked for, whose failure must not fail a read. */
export function unlessNotSaved(error: unknown): void {
  if (!hasCode(error, "not-saved")) throw error;
}

/** Finds games, and gives each one's requests their turns in the order of arrival. */
export class Lobby {
  readonly #house: House;
  readonly #games = new Map<string, LiveGame>();
  readonly #queues = new Queues();
  #closing = false;

  constructor(house: House) {
    this.#house = house;
  }

  checkSpaceFor(games: number): void {
    if (this.#house.store.gameCount + games > SERVER_LIMITS.storedGames) throw new KletkaError("server-full");
  }

  /** Stores a new game with those already seated, and returns its id. */
  async open(game: Omit<GameHead, "id">, sitters: readonly (Omit<Sitter, "wantsRematch"> | null)[]): Promise<string> {
    this.checkSpaceFor(1);
    const { store, uptime } = this.#house;
    const id = newId();
    await this.#queues.run(id, () => store.create(seatedGame({ ...game, id }, sitters, uptime.now())));
    return id;
  }

  /** Runs `work` with the game to itself, once all earlier work on it is done, and any clock that ran out has ended it. */
  visit<T>(id: string, work: (live: LiveGame) => T | Promise<T>): Promise<T> {
    return this.#queues.run(id, async () => {
      const live = this.#games.get(id) ?? (await this.#load(id));
      this.#games.delete(id);
      this.#games.set(id, live);
      const { timeout } = live;
      // If the disk refuses the ending, downtime has begun, and the move in hand has its time back.
      if (timeout) await live.record(0, timeout).catch(unlessNotSaved);
      return work(live);
    });
  }

  /** Tells what time alone has changed. Resolves once the games whose clocks ran out have ended. */
  tick(): Promise<unknown> {
    const sleeping: string[] = [];
    const endings: Promise<void>[] = [];
    for (const [id, live] of this.#games) {
      if (this.#queues.isBusy(id)) continue;
      if (!live.isAwake) sleeping.push(id);
      else if (live.timeout) endings.push(this.visit(id, () => {}));
      else live.noticeTime();
    }
    for (const id of sleeping.slice(0, -SLEEPING_GAMES)) this.#games.delete(id);
    return Promise.all(endings);
  }

  /** Deletes the games outside rooms in which nothing has happened since `moment`, and counts them. */
  async expire(moment: number): Promise<number> {
    const { store } = this.#house;
    let count = 0;
    const removeIfIdle = async (id: string): Promise<void> => {
      const live = this.#games.get(id);
      // A move may have been on its way to the disk when the list was made.
      if (live && live.sitting.lastActive >= moment) return;
      await store.remove(id);
      this.forget(id);
      count++;
    };
    while (!this.#closing) {
      const ids = store.idleSince(moment, EXPIRY_BATCH);
      if (ids.length === 0) break;
      await Promise.all(ids.map((id) => this.#queues.run(id, () => removeIfIdle(id))));
    }
    return count;
  }

  /** Drops a game that is no longer stored. */
  forget(id: string): void {
    this.#games.get(id)?.dismissAll(new KletkaError("no-such-game"));
    this.#games.delete(id);
  }

  /** Finishes the work in hand. */
  close(): Promise<void> {
    this.#closing = true;
    return this.#queues.drain();
  }

  async #load(id: string): Promise<LiveGame> {
    try {
      const stored = ID.test(id) && this.#house.store.load(id);
      if (stored) return new LiveGame(await replaySitting(stored), stored.log, this.#house);
    } catch (error) {
      if (hasCode(error, "cannot-open-data")) throw error;
      // A parser's or the referee's own words could quote a fleet.
      throw new KletkaError("damaged-game", { id });
    }
    throw new KletkaError("no-such-game");
  }
}
