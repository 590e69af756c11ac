import type { Seat } from "../../core/seat.js";
import { Statements } from "./statements.js";
import type { Entry, ExpiredRoom, GameHead, RoomEntry, RoomHead, Store, StoredGame, StoredRoom } from "./store.js";

/**
 * `log` is sorted by game, so each move added there would rewrite a page of its own. Moves go to the end of `fresh_log`
 * instead, where a commit's share one page, and are filed in `log` a batch at a time. A whole batch would hold every game
 * up, so it goes in shares, some moves apart: first it is copied, by game, and then dropped, from the oldest.
 */
const FILING = { batch: 10_000, shares: 16, movesApart: 25 };

const OLDEST_FRESH = "fresh_log WHERE rowid < (SELECT min(rowid) FROM fresh_log) + ?";

const lastEntryOf = (game: string): string =>
  `(SELECT at FROM log WHERE game_id = ${game} ORDER BY number DESC LIMIT 1)`;

const GAME_IS_IDLE = `${lastEntryOf("games.id")} < :moment
  AND games.id NOT IN (SELECT game_id FROM fresh_log WHERE at >= :moment)`;

const ROOM_IS_IDLE = `(SELECT at FROM room_log WHERE room_id = rooms.id ORDER BY number DESC LIMIT 1) < :moment
  AND NOT EXISTS (SELECT 1 FROM room_notes WHERE room_id = rooms.id AND at >= :moment)
  AND NOT EXISTS (SELECT 1 FROM games WHERE room_id = rooms.id AND NOT (${GAME_IS_IDLE}))`;

const QUERIES = {
  // After a crash, the entries are ahead of the count.
  uptime: `SELECT began, max(reached, coalesce((SELECT max(at) FROM (
    SELECT ${lastEntryOf("id")} AS at FROM games UNION ALL SELECT at FROM fresh_log
    UNION ALL SELECT at FROM room_log UNION ALL SELECT at FROM room_notes
  )), 0)) AS reached FROM uptime`,
  saveUptime: "UPDATE uptime SET reached = :reached",
  counts: "SELECT (SELECT count(*) FROM games) AS games, (SELECT count(*) FROM rooms) AS rooms",
  freshCount: "SELECT count(*) AS count FROM fresh_log",
  head: "SELECT game, rules, invite_hash AS inviteHash, terms FROM games WHERE id = ?",
  log: `SELECT number, at, seat, action FROM log WHERE game_id = :id
    UNION SELECT number, at, seat, action FROM fresh_log WHERE game_id = :id ORDER BY number`,
  idle: `SELECT id FROM games WHERE created_at < :moment AND room_id IS NULL AND ${GAME_IS_IDLE} LIMIT :most`,
  create: "INSERT INTO games (id, game, rules, invite_hash, created_at, terms, room_id) VALUES (?, ?, ?, ?, ?, ?, ?)",
  begin: "INSERT INTO log (game_id, number, at, seat, action) VALUES (?, ?, ?, ?, ?)",
  append: "INSERT INTO fresh_log (game_id, number, at, seat, action) VALUES (?, ?, ?, ?, ?)",
  copyShare: `INSERT OR IGNORE INTO log SELECT * FROM ${OLDEST_FRESH} AND unicode(game_id) % ${FILING.shares} = ?`,
  copyOldest: `INSERT OR IGNORE INTO log SELECT * FROM ${OLDEST_FRESH}`,
  dropOldest: `DELETE FROM ${OLDEST_FRESH}`,
  remove: "DELETE FROM games WHERE id = ?",

  roomHead: "SELECT code, setup FROM rooms WHERE id = ?",
  roomName: "SELECT code, iif(json_valid(setup), setup ->> 'title', '') AS title FROM rooms WHERE id = ?",
  roomLog: "SELECT at, action FROM room_log WHERE room_id = ? ORDER BY number",
  roomNotes: "SELECT key, value FROM room_notes WHERE room_id = ?",
  roomGames: "SELECT id FROM games WHERE room_id = ?",
  roomWithCode: "SELECT id FROM rooms WHERE code = ?",
  idleRooms: `SELECT id FROM rooms WHERE ${ROOM_IS_IDLE}`,
  createRoom: "INSERT INTO rooms (id, code, setup) VALUES (?, ?, ?)",
  appendToRoom: "INSERT INTO room_log (room_id, number, at, action) VALUES (?, ?, ?, ?)",
  saveNote: "INSERT OR REPLACE INTO room_notes (room_id, key, at, value) VALUES (?, ?, ?, ?)",
  removeIdleRoom: `DELETE FROM rooms WHERE id = :id AND ${ROOM_IS_IDLE}`,
};

export class SqliteStore implements Store {
  gameCount: number;
  roomCount: number;
  readonly uptime: Store["uptime"];
  readonly #sql: Statements<keyof typeof QUERIES>;
  #freshCount: number;
  /** How long some games' logs are. `fresh_log` has no key to stop a log from forking, so this does. */
  readonly #lengths = new Map<string, number>();

  constructor(folder: string) {
    this.#sql = new Statements(folder, QUERIES);
    this.onCommit(() => {});
    const { games, rooms } = this.#sql.read<Record<"games" | "rooms", number>>("counts")[0]!;
    [this.gameCount, this.roomCount, this.#freshCount] = [games, rooms, this.#countFresh()];
    this.uptime = this.#sql.read<Store["uptime"]>("uptime")[0]!;
  }

  saveUptime(reached: number): Promise<void> {
    return this.#sql.write(() => this.#sql.run("saveUptime", { reached }));
  }

  get ready(): Promise<void> {
    return this.#sql.ready;
  }

  onCommit(listener: (isSaved: boolean) => void): void {
    this.#sql.onCommit = (isSaved) => {
      if (!isSaved) this.#lengths.clear();
      listener(isSaved);
    };
  }

  load(id: string): StoredGame | undefined {
    const [head] = this.#sql.read<Omit<GameHead, "terms"> & { rules: string; terms: string }>("head", id);
    if (!head) return undefined;
    const rows = this.#sql.read<{ at: number; seat: Seat; action: string }>("log", { id });
    return {
      head: { ...head, id, rules: JSON.parse(head.rules), terms: JSON.parse(head.terms) },
      log: rows.map(({ at, seat, action }) => ({ at, seat, action: JSON.parse(action) })),
    };
  }

  async create(game: StoredGame): Promise<void> {
    await this.#sql.write(() => this.#insertGame(game));
    this.gameCount++;
  }

  append(id: string, number: number, entry: Entry): Promise<void> {
    return this.#sql.write(() => {
      const length = this.#lengths.get(id) ?? this.#sql.read("log", { id }).length;
      if (number !== length) throw Object.assign(new Error("The log would fork"), { code: "SQLITE_CONSTRAINT" });
      this.#insertEntry("append", id, number, entry);
      const step = (++this.#freshCount - FILING.batch) / FILING.movesApart;
      if (step >= 0 && Number.isInteger(step)) this.#file(step);
    });
  }

  idleSince(moment: number, most: number): string[] {
    return this.#ids("idle", { moment, most });
  }

  async remove(id: string): Promise<void> {
    await this.#sql.write(() => this.#sql.run("remove", id));
    this.#lengths.delete(id);
    this.gameCount--;
  }

  loadRoom(id: string): StoredRoom | undefined {
    const [head] = this.#sql.read<{ code: string; setup: string }>("roomHead", id);
    if (!head) return undefined;
    const log = this.#sql.read<{ at: number; action: string }>("roomLog", id);
    const notes = this.#sql.read<{ key: string; value: string }>("roomNotes", id);
    return {
      head: { id, code: head.code, setup: JSON.parse(head.setup) },
      log: log.map(({ at, action }) => ({ at, action: JSON.parse(action) })),
      notes: new Map(notes.map(({ key, value }) => [key, JSON.parse(value)])),
    };
  }

  roomWithCode(code: string): string | undefined {
    return this.#ids("roomWithCode", code)[0];
  }

  async createRoom({ id, code, setup }: RoomHead, first: RoomEntry): Promise<void> {
    await this.#sql.write(() => {
      this.#sql.run("createRoom", id, code, JSON.stringify(setup));
      this.#insertRoomEntry(id, 0, first);
    });
    this.roomCount++;
  }

  async appendToRoom(id: string, number: number, entry: RoomEntry, games: readonly StoredGame[]): Promise<void> {
    await this.#sql.write(() => {
      this.#insertRoomEntry(id, number, entry);
      for (const game of games) this.#insertGame(game);
    });
    this.gameCount += games.length;
  }

  saveNote(id: string, key: string, at: number, value: unknown): Promise<void> {
    return this.#sql.write(() => this.#sql.run("saveNote", id, key, at, JSON.stringify(value)));
  }

  roomsIdleSince(moment: number): string[] {
    return this.#ids("idleRooms", { moment });
  }

  async removeIdleRoom(id: string, moment: number): Promise<ExpiredRoom | null> {
    const name = this.#sql.read<Omit<ExpiredRoom, "games">>("roomName", id)[0]!;
    const games = this.#ids("roomGames", id);
    await this.#sql.write(() => this.#sql.run("removeIdleRoom", { id, moment }));
    if (this.#sql.read("roomHead", id).length > 0) return null;
    for (const game of games) this.#lengths.delete(game);
    this.roomCount--;
    this.gameCount -= games.length;
    return { ...name, games };
  }

  close(): void {
    this.#sql.close();
  }

  #countFresh(): number {
    return this.#sql.read<{ count: number }>("freshCount")[0]!.count;
  }

  #file(step: number): void {
    const { batch, shares } = FILING;
    if (step < shares) {
      this.#sql.run("copyShare", batch, step);
      return;
    }
    // A share's commit may have failed, so nothing is dropped on trust.
    this.#sql.run("copyOldest", batch / shares);
    this.#sql.run("dropOldest", batch / shares);
    if (step >= 2 * shares - 1) this.#freshCount = this.#countFresh();
  }

  #ids(query: keyof typeof QUERIES, value: unknown): string[] {
    return this.#sql.read<{ id: string }>(query, value).map(({ id }) => id);
  }

  #insertGame({ head: { id, game, rules, inviteHash, terms }, log }: StoredGame): void {
    const [rulesText, termsText] = [JSON.stringify(rules), JSON.stringify(terms)];
    this.#sql.run("create", id, game, rulesText, inviteHash, log[0]!.at, termsText, terms.room?.id ?? null);
    for (const [number, entry] of log.entries()) this.#insertEntry("begin", id, number, entry);
  }

  #insertEntry(query: "begin" | "append", id: string, number: number, { at, seat, action }: Entry): void {
    this.#sql.run(query, id, number, at, seat, JSON.stringify(action));
    this.#lengths.set(id, number + 1);
  }

  #insertRoomEntry(id: string, number: number, { at, action }: RoomEntry): void {
    this.#sql.run("appendToRoom", id, number, at, JSON.stringify(action));
  }
}
