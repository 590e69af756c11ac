import { KletkaError } from "../../core/errors.js";
import type { Seat } from "../../core/seat.js";
import type { Assignment, PupilProgress, RoomView, RoomViewer } from "../../wire/rooms.js";
import type { House, Roster } from "../games/house.js";
import type { Sitting } from "../games/sitting.js";
import type { RoomAction, StoredGame, StoredRoom } from "../store/store.js";
import { Audience, type Follower, viewMessage } from "../support/audience.js";
import { SERVER_LIMITS } from "../support/limits.js";
import { FORMATS } from "../tournament/pairing.js";
import type { RoundGame } from "../tournament/tournament.js";
import { type Race, type Run, raceView } from "./race-view.js";
import { playersIn, type RoomState, replayRoom, roomAfter, withLatestGames } from "./room-state.js";
import { type SharedView, sharedView } from "./room-view.js";

/** A player's number, or one of those who do not play. The projector is a spectator that may show the way in. */
export type Holder = number | "host" | "spectator" | "projector";

export interface RoomFollower extends Follower<Holder> {
  readonly wantsBoards: boolean;
}

/** What a room knows of a game in its latest round. */
export interface GameNews {
  readonly winner: Seat | null | undefined;
  readonly held: boolean;
}

/** Changes that come together, such as a class joining, are told once. */
const TELL_WITHIN_MS = 40;
const ASSIGNMENT = "assignment";
const CLASSWORK = "classwork";
const RACE = "race";
const runKey = (player: number): string => `run ${player}`;
const progressKey = (player: number): string => `progress ${player}`;

/** A room in memory, with those who watch it. Its state is always one that is on disk. */
export class LiveRoom implements Roster {
  /** Whether its games may be out of step with it. See `catchUp`. */
  isBehind = true;
  /** The games that the projectors have yet to be shown as they now stand. */
  readonly changedBoards = new Set<string>();
  readonly audience = new Audience<Holder, RoomFollower>();

  #state: RoomState;
  readonly #house: House;
  readonly #onGameEnd: () => void;
  readonly #notes: Map<string, unknown>;
  readonly #news = new Map<string, GameNews>();
  readonly #told = new WeakMap<RoomFollower, string>();
  #shared: { view: SharedView; json: string } | undefined;
  /** It takes a search, and changes only with the log. */
  #roundsLeft: number | undefined;
  #telling: NodeJS.Timeout | undefined;

  constructor(stored: StoredRoom, house: House, onGameEnd: () => void) {
    this.#state = replayRoom(stored);
    this.#notes = new Map(stored.notes);
    this.#house = house;
    this.#onGameEnd = onGameEnd;
  }

  /** With the winners of the latest round, as far as they are known. */
  get state(): RoomState {
    const rounds = withLatestGames(this.#state.rounds, (game) =>
      game.corrected ? game : { ...game, winner: this.newsOf(game.id)?.winner },
    );
    return { ...this.#state, rounds };
  }

  /** This round's. */
  get games(): readonly RoundGame[] {
    return this.state.rounds.at(-1)?.games ?? [];
  }

  get view(): SharedView {
    return this.#sharedPart().view;
  }

  holderOf(tokenHash: string): Holder | undefined {
    const { hostHash, spectatorHash, projectorHash, members } = this.#state;
    if (tokenHash === hostHash) return "host";
    if (tokenHash === spectatorHash) return "spectator";
    if (tokenHash === projectorHash) return "projector";
    const player = members.findIndex((member) => member.tokenHash === tokenHash && member.status !== "removed");
    return player < 0 ? undefined : player;
  }

  nameOf(player: number): string {
    return this.#state.members[player]!.name;
  }

  viewerOf(holder: Holder): RoomViewer {
    return typeof holder === "number"
      ? { role: "player", player: holder, name: this.nameOf(holder) }
      : { role: holder === "host" ? "host" : "spectator" };
  }

  hear({ head: { id }, result, held }: Sitting): void {
    this.changedBoards.add(id);
    if (!this.learn(id, { winner: result?.winner, held }) || !result) return;
    this.isBehind = true;
    this.#onGameEnd();
  }

  newsOf(id: string): GameNews | undefined {
    return this.#news.get(id);
  }

  /** Tells whether this was news. */
  learn(id: string, news: GameNews): boolean {
    const known = this.#news.get(id);
    if (known && known.winner === news.winner && known.held === news.held) return false;
    this.#news.set(id, news);
    this.#changed();
    return true;
  }

  /** Stores an action with the games that it begins, and only then lets anyone see it. Calls must not overlap. */
  async record(action: RoomAction, games: readonly StoredGame[] = []): Promise<void> {
    const { head, entries } = this.#state;
    if (entries >= SERVER_LIMITS.entriesInRoom && action.type !== "finish") throw new KletkaError("room-too-long");
    const next = roomAfter(this.#state, action);
    await this.#house.store.appendToRoom(head.id, entries, { at: this.#house.uptime.now(), action }, games);
    this.#state = next;
    this.isBehind = true;
    this.#roundsLeft = undefined;
    if (action.type === "round" || action.type === "tournament") this.#news.clear();
    this.audience.dismiss(new KletkaError("not-your-room"), ({ who, tokenHash }) => this.holderOf(tokenHash) !== who);
    this.#changed();
  }

  assign(assignment: Assignment | null): Promise<void> {
    return this.#saveNote(ASSIGNMENT, assignment);
  }

  get classwork(): readonly string[] {
    return (this.#notes.get(CLASSWORK) ?? []) as string[];
  }

  saveClasswork(links: readonly string[]): Promise<void> {
    return this.#saveNote(CLASSWORK, links);
  }

  progressOf(player: number): PupilProgress {
    return (this.#notes.get(progressKey(player)) ?? {}) as PupilProgress;
  }

  saveProgress(player: number, progress: PupilProgress): Promise<void> {
    return this.#saveNote(progressKey(player), progress);
  }

  get race(): Race | undefined {
    return this.#notes.get(RACE) as Race | undefined;
  }

  saveRace(race: Race): Promise<void> {
    return this.#saveNote(RACE, race);
  }

  runOf(player: number): Run | undefined {
    return this.#notes.get(runKey(player)) as Run | undefined;
  }

  saveRun(player: number, run: Run): Promise<void> {
    return this.#saveNote(runKey(player), run);
  }

  /** `boardsJson` is an object of spectators' views, already written. */
  viewJson(holder: Holder, boardsJson?: string): string {
    const own = {
      you: this.viewerOf(holder),
      yourGame: this.#gameFor(holder),
      code: holder === "spectator" ? null : this.#state.head.code,
      classwork: holder === "host" ? this.classwork : undefined,
      progress: this.#progressFor(holder),
      race:
        this.race &&
        raceView(this.#state.head.id, this.race, this.view, this.viewerOf(holder), (player) => this.runOf(player)),
      removed: this.#removedFor(holder),
    };
    const boards = boardsJson ? `,"boards":${boardsJson}` : "";
    return `${this.#sharedPart().json.slice(0, -1)}${boards},${JSON.stringify(own).slice(1)}`;
  }

  /** Shows the follower the room now and at every change, until the returned function is called. */
  watch(follower: RoomFollower): () => void {
    this.audience.add(follower);
    this.#changed();
    this.#tell(follower);
    if (follower.wantsBoards) for (const { id } of this.games) this.changedBoards.add(id);
    return () => {
      this.audience.remove(follower);
      this.#changed();
    };
  }

  notePoll(holder: Holder): void {
    if (!this.audience.has(holder)) this.#changed();
    this.audience.notePoll(holder, this.#house.clock.now());
  }

  noticeTime(): void {
    if (this.audience.dropSilent(this.#house.clock.now())) this.#changed();
  }

  async #saveNote(key: string, value: unknown): Promise<void> {
    await this.#house.store.saveNote(this.#state.head.id, key, this.#house.uptime.now(), value);
    this.#notes.set(key, value);
    this.#changed();
  }

  #gameFor(holder: Holder): string | null {
    const own = this.#state.rounds.at(-1)?.games.filter(({ players }) => players.includes(holder as number)) ?? [];
    const unfinished = own.filter(({ id }) => this.newsOf(id)?.winner === undefined);
    return (unfinished.find(({ id }) => !this.newsOf(id)?.held) ?? unfinished[0] ?? own.at(-1))?.id ?? null;
  }

  #progressFor(holder: Holder): Record<number, PupilProgress> | undefined {
    if (holder !== "host") return undefined;
    return Object.fromEntries(this.view.standings.map(({ player }) => [player, this.progressOf(player)]));
  }

  #removedFor(holder: Holder): RoomView["removed"] {
    if (holder !== "host") return undefined;
    return this.#state.members.flatMap(({ name, status }, player) => (status === "removed" ? { player, name } : []));
  }

  #sharedPart(): { view: SharedView; json: string } {
    if (!this.#shared) {
      const assignment = (this.#notes.get(ASSIGNMENT) ?? null) as Assignment | null;
      const { state } = this;
      this.#roundsLeft ??= state.ended ? 0 : FORMATS[state.setup.format].roundsLeft(state, playersIn(state));
      const view = sharedView(state, this.#roundsLeft, assignment, (player) => this.audience.has(player));
      this.#shared = { view, json: JSON.stringify(view) };
    }
    return this.#shared;
  }

  #changed(): void {
    this.#shared = undefined;
    if (this.audience.followers.length === 0) return;
    this.#telling ??= setTimeout(() => {
      this.#telling = undefined;
      for (const follower of this.audience.followers) this.#tell(follower);
    }, TELL_WITHIN_MS).unref();
  }

  /** A pupil's progress, for one, changes only the host's view. */
  #tell(follower: RoomFollower): void {
    const json = this.viewJson(follower.who);
    if (json === this.#told.get(follower)) return;
    this.#told.set(follower, json);
    follower.watcher.send(viewMessage(json));
  }
}
