import { KletkaError } from "../../core/errors.js";
import type { RecordDetails } from "../../core/record.js";
import { otherSeat, SEATS, type Seat } from "../../core/seat.js";
import { type ClockReading, type GameStatus, secondsForMove } from "../../wire/games.js";
import type { Action, Entry } from "../store/store.js";
import { Audience, viewMessage, type Watcher } from "../support/audience.js";
import { SERVER_LIMITS } from "../support/limits.js";
import type { House, Roster } from "./house.js";
import { jsonMembers, type Viewer } from "./referee.js";
import { awaits, isTimed, keptWaiting, phaseOf, type Sitting, sittingAfter, timeLeftAt } from "./sitting.js";

/** A reading of the clocks is good for this long. */
const FRESH_MS = 20;

/** A sitting in memory, with those who watch it. Its state is always one that is on disk. */
export class LiveGame {
  #sitting: Sitting;
  readonly #house: House;
  readonly #audience = new Audience<Viewer>();
  /** By seat, each accepted move's hash under its key's. */
  readonly #played = SEATS.map(() => new Map<string, string>());
  #announcedClaimant: Seat | null = null;
  #announcedBreaks: number;
  /** A mover is sent the same view twice, in the reply and by socket. */
  #viewJson: Partial<Record<Viewer, string>> = {};
  /** The part of those views that is the same for everyone. */
  #statusJson: string | undefined;
  #writtenAt = 0;

  constructor(sitting: Sitting, log: readonly Entry[], house: House) {
    this.#sitting = sitting;
    this.#house = house;
    this.#announcedBreaks = house.uptime.breaks;
    for (const entry of log) this.#notePlayed(entry);
  }

  get sitting(): Sitting {
    return this.#sitting;
  }

  /** Whether the passing of time may have to be told to anyone. */
  get isAwake(): boolean {
    return !this.#audience.isEmpty || this.#isTimed;
  }

  /** In seconds, or null for never. In a room the clock or the host decides instead. */
  get claimAfter(): number | null {
    const { room, pace = "live" } = this.#sitting.head.terms;
    const { claimAfterMs } = this.#house;
    return room || !Number.isFinite(claimAfterMs) ? null : secondsForMove(pace, claimAfterMs / 1000);
  }

  viewerOf(tokenHash: string): Viewer | undefined {
    const { head, sitters, spectatorHashes } = this.#sitting;
    const holder = this.#roster?.holderOf(tokenHash);
    if (typeof holder === "string" || spectatorHashes.includes(tokenHash)) return "spectator";
    const { room } = head.terms;
    return SEATS.find((seat) => (room ? room.players[seat] === holder : sitters[seat]?.tokenHash === tokenHash));
  }

  movePlayedWith(seat: Seat, keyHash: string): string | undefined {
    return this.#played[seat]!.get(keyHash);
  }

  /** Seconds until `seat` may claim the game: 0 if it may now, and infinite if it is not the one kept waiting. */
  secondsToClaim(seat: Seat): number {
    const { claimAfter } = this;
    if (claimAfter === null || keptWaiting(this.#sitting) !== seat) return Number.POSITIVE_INFINITY;
    return Math.max(0, Math.ceil(claimAfter - this.#waited / 1000));
  }

  /** The ending that is due because a clock has run out, if one has. */
  get timeout(): Action | null {
    if (!this.#isTimed) return null;
    const left = timeLeftAt(this.#sitting, this.#waited);
    const [loser, ...others] = SEATS.filter((seat) => isTimed(this.#sitting, seat) && left[seat] === 0);
    if (loser === undefined) return null;
    return { type: "end", reason: "timeout", winner: others.length > 0 ? null : otherSeat(loser) };
  }

  /** Referees an action, stores it, and only then lets anyone see it. Calls must not overlap. */
  async record(seat: Seat, action: Action): Promise<void> {
    const { head, entries } = this.#sitting;
    if (entries >= SERVER_LIMITS.entriesInGame) throw new KletkaError("game-too-long", { limit: entries });
    const entry = {
      at: this.#house.uptime.now(),
      seat,
      action: this.#isTimed ? { ...action, spent: this.#waited } : action,
    };
    const next = sittingAfter(this.#sitting, entry);
    await this.#house.store.append(head.id, entries, entry);
    this.#sitting = next;
    this.#notePlayed(entry);
    this.#announce();
    this.#roster?.hear(next);
  }

  /** For the reply that ends a request. */
  viewJson(viewer: Viewer): string {
    this.noticeTime();
    if (this.#isTimed && this.#house.clock.now() - this.#writtenAt > FRESH_MS) this.#forgetViews();
    const json = this.#json(viewer);
    // Kept until the next move, the texts of a thousand games would outlive the collector's cheap pass.
    this.#forgetViews();
    return json;
  }

  /** The finished game as `review` reads it, or null. */
  get gameRecord(): object | null {
    return this.#sitting.referee.record(this.#details);
  }

  /** Shows `watcher` the game now and at every change, until the returned function is called. */
  watch(who: Viewer, tokenHash: string, watcher: Watcher): () => void {
    const follower = { who, tokenHash, watcher };
    const isNews = (): boolean => who !== "spectator" && !this.#audience.has(who);
    const arrives = isNews();
    this.#audience.add(follower);
    if (arrives) this.#announce();
    else watcher.send(viewMessage(this.viewJson(who)));
    return () => {
      this.#audience.remove(follower);
      if (isNews()) this.#announce();
    };
  }

  notePoll(seat: Seat): void {
    const arrives = !this.#audience.has(seat);
    this.#audience.notePoll(seat, this.#house.clock.now());
    if (arrives) this.#announce();
  }

  /** The right to claim, a poller's absence and downtime come with time alone, so someone has to look. */
  noticeTime(): void {
    const hasLeft = this.#audience.dropSilent(this.#house.clock.now());
    const areClocksReset = this.#isTimed && this.#house.uptime.breaks !== this.#announcedBreaks;
    if (hasLeft || areClocksReset || this.#claimant() !== this.#announcedClaimant) this.#announce();
  }

  /** Follows a change of names or tokens in the game's room. */
  noticeRoster(): void {
    this.#audience.dismiss(new KletkaError("not-your-game"), ({ who, tokenHash }) => this.viewerOf(tokenHash) !== who);
    this.#announce();
  }

  dismissAll(error: KletkaError): void {
    this.#audience.dismiss(error);
  }

  get #roster(): Roster | undefined {
    const { room } = this.#sitting.head.terms;
    return room && this.#house.rosterOf(room.id);
  }

  get #isTimed(): boolean {
    return isTimed(this.#sitting, 0) || isTimed(this.#sitting, 1);
  }

  get #waited(): number {
    return this.#house.uptime.since(this.#sitting.waitingSince);
  }

  get #details(): RecordDetails {
    const players = SEATS.map((seat) => this.#nameAt(seat)).map((name) => (name ? { name } : {}));
    const reason = this.#sitting.result?.reason;
    const isForfeit = reason === "abandoned" || reason === "timeout" || reason === "settled";
    return isForfeit ? { players, endedBy: reason } : { players };
  }

  #notePlayed({ seat, action }: Entry): void {
    if (action.type === "play") this.#played[seat]!.set(action.keyHash, action.moveHash);
  }

  #nameAt(seat: Seat): string {
    const { head, sitters } = this.#sitting;
    return this.#roster?.nameOf(head.terms.room!.players[seat]!) ?? sitters[seat]?.name ?? "";
  }

  #json(viewer: Viewer): string {
    const sitting = this.#sitting;
    if (this.#statusJson === undefined) {
      this.#statusJson = jsonMembers(this.#status());
      this.#writtenAt = this.#house.clock.now();
    }
    const seat = viewer === "spectator" ? null : viewer;
    this.#viewJson[viewer] ??=
      `{"seat":${seat},${this.#statusJson},"yourTurn":${seat !== null && awaits(sitting, seat)},${sitting.referee.viewMembers(viewer, sitting.result ? this.#details : {})}}`;
    return this.#viewJson[viewer];
  }

  #forgetViews(): void {
    this.#viewJson = {};
    this.#statusJson = undefined;
  }

  #status(): Omit<GameStatus, "seat" | "yourTurn"> {
    const sitting = this.#sitting;
    const { head, sitters, seq, entries, result, next, declinedBy } = sitting;
    return {
      seq,
      revision: entries,
      phase: phaseOf(sitting),
      awaited: SEATS.map((seat) => awaits(sitting, seat)),
      players: SEATS.map((seat) => {
        const sitter = sitters[seat];
        if (!sitter) return null;
        return { name: this.#nameAt(seat), connected: this.#audience.has(seat), wantsRematch: sitter.wantsRematch };
      }),
      claimant: this.#announcedClaimant,
      claimAfter: this.claimAfter,
      clock: this.#clockReading(),
      result,
      next,
      declinedBy,
      watchable: sitting.spectatorHashes.length > 0,
      room: head.terms.room?.id ?? null,
    };
  }

  #clockReading(): ClockReading | null {
    const sitting = this.#sitting;
    const { clock } = sitting.head.terms;
    if (!clock) return null;
    const running = SEATS.map((seat) => isTimed(sitting, seat) && !this.#house.uptime.isStalled);
    return { ...clock, left: timeLeftAt(sitting, this.#waited), running };
  }

  #claimant(): Seat | null {
    const { claimAfter } = this;
    return claimAfter !== null && this.#waited >= 1000 * claimAfter ? keptWaiting(this.#sitting) : null;
  }

  #announce(): void {
    this.#announcedClaimant = this.#claimant();
    this.#announcedBreaks = this.#house.uptime.breaks;
    this.#forgetViews();
    for (const { who, watcher } of this.#audience.followers) watcher.send(viewMessage(this.#json(who)));
  }
}
