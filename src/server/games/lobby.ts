import { hasCode, KletkaError } from "../../core/errors.js";
import type { Seat } from "../../core/seat.js";
import type { Entry, GameHead } from "../store/store.js";
import { SERVER_LIMITS } from "../support/limits.js";
import { Queues } from "../support/queues.js";
import { GAME_ID, newGameId } from "../support/secrets.js";
import { type House, LiveGame } from "./live-game.js";
import { lastActive, replaySitting, type Sitter } from "./sitting.js";

/** Games that nobody watches are kept in memory up to this number, the least recently used going first. */
const UNWATCHED_GAMES = 500;
const EXPIRY_BATCH = 100;

/** Finds games, and gives each one's requests their turns in the order of arrival. */
export class Lobby {
  readonly #house: House;
  readonly #games = new Map<string, LiveGame>();
  readonly #queues = new Queues();
  #closing = false;

  constructor(house: House) {
    this.#house = house;
  }

  /** Stores a new game with those already seated, and returns its id. */
  async open(game: Omit<GameHead, "id">, sitters: readonly (Omit<Sitter, "wantsRematch"> | null)[]): Promise<string> {
    if (this.#house.store.gameCount >= SERVER_LIMITS.storedGames) throw new KletkaError("server-full");
    const id = newGameId();
    const log = sitters.flatMap((sitter, seat): Entry[] => {
      if (!sitter) return [];
      const { tokenHash, name } = sitter;
      return [{ at: Date.now(), seat: seat as Seat, action: { type: "sit", tokenHash, name } }];
    });
    await this.#queues.run(id, () => this.#house.store.create({ head: { ...game, id }, log }));
    return id;
  }

  /** Runs `work` with the game to itself, once all earlier work on that game is done. */
  visit<T>(id: string, work: (live: LiveGame) => T | Promise<T>): Promise<T> {
    return this.#queues.run(id, async () => {
      const live = this.#games.get(id) ?? (await this.#load(id));
      this.#games.delete(id);
      this.#games.set(id, live);
      return work(live);
    });
  }

  /** `visit`, for the holder of a seat's token alone. */
  visitSeat<T>(id: string, token: string, work: (live: LiveGame, seat: Seat) => T | Promise<T>): Promise<T> {
    return this.visit(id, (live) => {
      const seat = live.seatOf(token);
      if (seat === undefined) throw new KletkaError("not-your-game");
      return work(live, seat);
    });
  }

  tick(): void {
    const unwatched: string[] = [];
    for (const [id, live] of this.#games) {
      if (live.isWatched) live.checkClock();
      else if (!this.#queues.isBusy(id)) unwatched.push(id);
    }
    for (const id of unwatched.slice(0, -UNWATCHED_GAMES)) this.#games.delete(id);
  }

  /** Deletes the games in which nothing has happened since `moment`. */
  async expire(moment: number): Promise<void> {
    const { store } = this.#house;
    const removeIfIdle = async (id: string): Promise<void> => {
      const live = this.#games.get(id);
      // A move may have been on its way to the disk when the list was made.
      if (live && lastActive(live.sitting) >= moment) return;
      await store.remove(id);
      this.#games.delete(id);
      live?.dismissAll(new KletkaError("no-such-game"));
    };
    while (!this.#closing) {
      const ids = store.idleSince(moment, EXPIRY_BATCH);
      if (ids.length === 0) return;
      await Promise.all(ids.map((id) => this.#queues.run(id, () => removeIfIdle(id))));
    }
  }

  /** Finishes the work in hand, and closes the store. */
  async close(): Promise<void> {
    this.#closing = true;
    await this.#queues.drain();
    this.#house.store.close();
  }

  async #load(id: string): Promise<LiveGame> {
    try {
      const stored = GAME_ID.test(id) && this.#house.store.load(id);
      if (stored) return new LiveGame(await replaySitting(stored), this.#house);
    } catch (error) {
      if (hasCode(error, "cannot-open-data")) throw error;
      // A parser's or the referee's own words could quote a fleet.
      throw new KletkaError("damaged-game", { id });
    }
    throw new KletkaError("no-such-game");
  }
}
