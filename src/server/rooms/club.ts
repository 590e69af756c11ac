import { randomInt } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import { hasCode, KletkaError } from "../../core/errors.js";
import { CODE_LENGTH, CODE_SIGNS, PASS_LENGTH, PASS_MINUTES, type RoomSetup } from "../../wire/rooms.js";
import type { House } from "../games/house.js";
import { Lobby, unlessNotSaved } from "../games/lobby.js";
import type { OnTrouble } from "../http/refusals.js";
import type { ExpiredRoom, Store } from "../store/store.js";
import type { Clock } from "../support/clock.js";
import { SERVER_LIMITS } from "../support/limits.js";
import { Queues } from "../support/queues.js";
import { hashOf, ID, newId, newSecret } from "../support/secrets.js";
import { Uptime } from "../support/uptime.js";
import { catchUp } from "./catch-up.js";
import { LiveRoom } from "./live-room.js";

/** Rooms that nobody watches are kept in memory up to this number, the least recently used going first. */
const SLEEPING_ROOMS = 200;

export interface ClubServices {
  readonly store: Store;
  readonly clock: Clock;
  readonly claimAfterMs: number;
  readonly onTrouble: OnTrouble;
}

/** Hands over a seat, once. Passes are not stored: after a restart the host makes another. */
export interface Pass {
  readonly roomId: string;
  readonly holder: number | "host";
  readonly until: number;
}

const newCode = (length: number): string =>
  Array.from({ length }, () => CODE_SIGNS[randomInt(CODE_SIGNS.length)]).join("");

/**
 * Finds rooms, and gives each one's requests their turns. Work on a room may wait for its games, so work on a game never
 * waits for its room.
 */
export class Club {
  readonly lobby: Lobby;
  readonly house: House;
  readonly #onTrouble: OnTrouble;
  readonly #rooms = new Map<string, LiveRoom>();
  readonly #passes = new Map<string, Pass>();
  readonly #queues = new Queues();
  #closing = false;

  constructor({ store, clock, claimAfterMs, onTrouble }: ClubServices) {
    const uptime = new Uptime(clock, store.uptime.reached);
    store.onCommit((isSaved) => uptime.noteWrite(isSaved));
    this.house = { store, clock, claimAfterMs, uptime, rosterOf: (id) => this.#room(id) };
    this.lobby = new Lobby(this.house);
    this.#onTrouble = onTrouble;
  }

  async open(setup: RoomSetup): Promise<{ id: string; code: string; token: string }> {
    const { store, uptime } = this.house;
    if (store.roomCount >= SERVER_LIMITS.storedRooms) throw new KletkaError("server-full");
    let code = newCode(CODE_LENGTH);
    while (store.roomWithCode(code)) code = newCode(CODE_LENGTH);
    const [id, token] = [newId(), newSecret()];
    const first = { at: uptime.now(), action: { type: "host", tokenHash: hashOf(token) } } as const;
    await this.#queues.run(id, () => store.createRoom({ id, code, setup }, first));
    return { id, code, token };
  }

  /** Runs `work` with the room to itself and its games in step, once all earlier work on it is done. */
  visit<T>(id: string, work: (room: LiveRoom) => T | Promise<T>): Promise<T> {
    return this.#queues.run(id, async () => {
      const room = this.#room(id);
      this.#rooms.delete(id);
      this.#rooms.set(id, room);
      await this.catchUp(room);
      return work(room);
    });
  }

  /** Only within `visit`. */
  async catchUp(room: LiveRoom): Promise<void> {
    while (room.isBehind) {
      room.isBehind = false;
      await catchUp(room, this.lobby).catch((error) => {
        room.isBehind = true;
        throw error;
      });
      if (this.house.uptime.isStalled) {
        room.isBehind = true;
        return;
      }
    }
  }

  /** A seat has one pass at a time, so that asking twice leaves the one on the screen good. */
  passFor(roomId: string, holder: Pass["holder"]): string {
    const earlier = [...this.#passes].find(([, pass]) => pass.roomId === roomId && pass.holder === holder);
    const code = earlier?.[0] ?? newCode(PASS_LENGTH);
    this.#passes.set(code, { roomId, holder, until: this.house.clock.now() + PASS_MINUTES * 60_000 });
    return code;
  }

  pass(code: string): Pass | undefined {
    return this.#passes.get(code);
  }

  /** Ends the passes for a seat that has been handed over or removed. */
  cancelPasses(roomId: string, holder: Pass["holder"]): void {
    for (const [code, pass] of this.#passes)
      if (pass.roomId === roomId && pass.holder === holder) this.#passes.delete(code);
  }

  /** The spectator's view of one of a room's games, as JSON. A damaged game has none. */
  boardJson(id: string): Promise<string | null> {
    return this.lobby
      .visit(id, (live) => live.viewJson("spectator"))
      .catch((error) => {
        if (hasCode(error, "damaged-game")) return null;
        throw error;
      });
  }

  tick(): void {
    const now = this.house.clock.now();
    const { uptime } = this.house;
    uptime.now();
    this.lobby.tick().catch(this.#onTrouble);
    for (const [code, { until }] of this.#passes) if (until <= now) this.#passes.delete(code);
    const sleeping: string[] = [];
    for (const [id, room] of this.#rooms) {
      room.noticeTime();
      if (this.#queues.isBusy(id)) continue;
      if (room.isBehind && !uptime.isStalled) this.#wake(id);
      else if (room.audience.isEmpty) sleeping.push(id);
    }
    for (const id of sleeping.slice(0, -SLEEPING_ROOMS)) this.#rooms.delete(id);
    this.#showBoardsInTurn().catch(this.#onTrouble);
  }

  /** A room at a time, so that no move waits for all the projectors. */
  async #showBoardsInTurn(): Promise<void> {
    for (const room of [...this.#rooms.values()].filter(({ changedBoards }) => changedBoards.size > 0)) {
      if (this.#closing) return;
      this.showBoards(room);
      await nextTurn();
    }
  }

  /** Sends the projectors the boards that have changed. Once a tick is enough for the eye, however fast bots play. */
  showBoards(room: LiveRoom): void {
    const projectors = room.audience.followers.filter(({ wantsBoards }) => wantsBoards);
    for (const id of projectors.length > 0 ? room.changedBoards : []) {
      this.boardJson(id).then((view) => {
        if (view) for (const { watcher } of projectors) watcher.send(`{"type":"board","id":"${id}","view":${view}}`);
      }, this.#onTrouble);
    }
    room.changedBoards.clear();
  }

  /** Deletes the rooms in which nothing has happened since `moment`. */
  async expire(moment: number, onGone: (room: ExpiredRoom) => void): Promise<void> {
    const { store } = this.house;
    for (const id of this.#closing ? [] : store.roomsIdleSince(moment)) {
      if (this.#closing) return;
      await this.#queues.run(id, async () => {
        const gone = await store.removeIdleRoom(id, moment);
        if (!gone) return;
        for (const game of gone.games) this.lobby.forget(game);
        this.#rooms.get(id)?.audience.dismiss(new KletkaError("no-such-room"));
        this.#rooms.delete(id);
        onGone(gone);
      });
    }
  }

  /** Finishes the work in hand, and closes the store. */
  async close(): Promise<void> {
    this.#closing = true;
    await this.#queues.drain();
    await this.lobby.close();
    const { store, uptime } = this.house;
    await store.saveUptime(uptime.now()).catch(unlessNotSaved);
    store.close();
  }

  #wake(id: string): void {
    if (!this.#closing) this.visit(id, () => {}).catch(this.#onTrouble);
  }

  #room(id: string): LiveRoom {
    const room = this.#rooms.get(id) ?? this.#load(id);
    this.#rooms.set(id, room);
    return room;
  }

  #load(id: string): LiveRoom {
    try {
      const stored = ID.test(id) && this.house.store.loadRoom(id);
      if (stored) return new LiveRoom(stored, this.house, () => this.#wake(id));
    } catch (error) {
      throw hasCode(error, "cannot-open-data") ? error : new KletkaError("damaged-room", { id });
    }
    throw new KletkaError("no-such-room");
  }
}
