import { KletkaError } from "../../core/errors.js";
import { SEATS, type Seat } from "../../core/seat.js";
import type { GameStatus } from "../../wire/games.js";
import type { Action, Store } from "../store/store.js";
import { SERVER_LIMITS } from "../support/limits.js";
import { hashOf } from "../support/secrets.js";
import { awaits, keptWaiting, lastActive, phaseOf, type Sitting, sittingAfter } from "./sitting.js";

/** Someone who follows a game from a seat. The game knows nothing of how views reach them. */
export interface Watcher {
  show(viewJson: string): void;
  dismiss(error: KletkaError): void;
}

export interface House {
  readonly store: Store;
  readonly claimAfterMs: number;
  /** Time while the server was down is not held against a player. */
  readonly openedAt: number;
}

/** A sitting in memory, with those who watch it. Its state is always one that is on disk. */
export class LiveGame {
  #sitting: Sitting;
  readonly #house: House;
  readonly #watchers = [new Set<Watcher>(), new Set<Watcher>()] as const;
  #announcedClaimant: Seat | null = null;
  /** By seat. A mover is sent the same view twice, in the reply and by socket. */
  #viewJson: (string | undefined)[] = [];

  constructor(sitting: Sitting, house: House) {
    this.#sitting = sitting;
    this.#house = house;
  }

  get sitting(): Sitting {
    return this.#sitting;
  }

  get isWatched(): boolean {
    return this.#watchers.some(({ size }) => size > 0);
  }

  seatOf(token: string): Seat | undefined {
    const tokenHash = hashOf(token);
    return SEATS.find((seat) => this.#sitting.sitters[seat]?.tokenHash === tokenHash);
  }

  /** Seconds until `seat` may claim the game: 0 if it may now, and infinite if it is not the one kept waiting. */
  secondsToClaim(seat: Seat): number {
    if (keptWaiting(this.#sitting) !== seat) return Number.POSITIVE_INFINITY;
    const due = Math.max(lastActive(this.#sitting), this.#house.openedAt) + this.#house.claimAfterMs;
    return Math.max(0, Math.ceil((due - Date.now()) / 1000));
  }

  /** Referees an action, stores it, and only then lets anyone see it. Calls must not overlap. */
  async record(seat: Seat, action: Action): Promise<void> {
    const { head, log } = this.#sitting;
    const entry = { at: Date.now(), seat, action };
    const next = sittingAfter(this.#sitting, entry);
    await this.#house.store.append(head.id, log.length, entry);
    this.#sitting = next;
    this.#announce();
  }

  /** For the reply that ends a request. */
  viewJson(seat: Seat): string {
    this.checkClock();
    const json = this.#json(seat);
    // Kept until the next move, the texts of a thousand games would outlive the collector's cheap pass.
    this.#viewJson = [];
    return json;
  }

  /** Shows `watcher` the game now and at every change, until the returned function is called. */
  watch(seat: Seat, watcher: Watcher): () => void {
    const watchers = this.#watchers[seat];
    if (watchers.size >= SERVER_LIMITS.socketsBySeat) throw new KletkaError("too-many-tabs");
    watchers.add(watcher);
    if (watchers.size === 1) this.#announce();
    else watcher.show(this.#json(seat));
    return () => {
      if (watchers.delete(watcher) && watchers.size === 0) this.#announce();
    };
  }

  /** The right to claim comes with time alone, so someone has to look at the clock. */
  checkClock(): void {
    if (this.#claimant() !== this.#announcedClaimant) this.#announce();
  }

  dismissAll(error: KletkaError): void {
    for (const watchers of this.#watchers) {
      for (const watcher of watchers) watcher.dismiss(error);
      watchers.clear();
    }
  }

  #json(seat: Seat): string {
    this.#viewJson[seat] ??= JSON.stringify(this.#view(seat));
    return this.#viewJson[seat];
  }

  #view(seat: Seat): GameStatus {
    const sitting = this.#sitting;
    const { referee, sitters, seq, log, result, next } = sitting;
    return {
      seat,
      seq,
      revision: log.length,
      phase: phaseOf(sitting),
      yourTurn: awaits(sitting, seat),
      players: SEATS.map((at) => {
        const sitter = sitters[at];
        if (!sitter) return null;
        return { name: sitter.name, connected: this.#watchers[at].size > 0, wantsRematch: sitter.wantsRematch };
      }),
      claimant: this.#announcedClaimant,
      result,
      next,
      ...referee.view(seat, { players: sitters.map((sitter) => (sitter?.name ? { name: sitter.name } : {})) }),
    };
  }

  #claimant(): Seat | null {
    return SEATS.find((seat) => this.secondsToClaim(seat) === 0) ?? null;
  }

  #announce(): void {
    this.#announcedClaimant = this.#claimant();
    this.#viewJson = [];
    for (const seat of SEATS) for (const watcher of this.#watchers[seat]) watcher.show(this.#json(seat));
  }
}
