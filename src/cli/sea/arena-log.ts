import { existsSync } from "node:fs";
import { join } from "node:path";
import { formatRecord, type GameRecord } from "../../core/record.js";
import { otherSeat, SEATS } from "../../core/seat.js";
import { sumOf } from "../../core/sum.js";
import { arenaText } from "../../i18n/arena.js";
import type { ArenaListeners } from "../../node/arena/arena.js";
import type { Thinking } from "../../node/arena/tasks.js";
import { writeAtomically } from "../../node/files.js";
import { recordOfNotes } from "../../sea/advice/notes.js";
import type { BotFault } from "../../sea/arena/results.js";
import { toRecord } from "../../sea/record.js";
import { columns, section } from "../layout.js";
import type { Output } from "../output.js";
import { recordedForfeit } from "./bots.js";
import { decimal } from "./figures.js";

interface LostGame extends BotFault {
  readonly name: string;
  readonly against: string;
  readonly game: number;
}

/** A broken bot forfeits every game, and the summary counts them all. */
const FORFEITS_SHOWN_LIVE = 10;

/** What goes on beside the scores: forfeits, thinking time and saved games. */
export class ArenaLog implements ArenaListeners {
  readonly onProgress: NonNullable<ArenaListeners["onProgress"]>;
  readonly #out: Output;
  readonly #folder: string | undefined;
  readonly #forfeits: LostGame[] = [];
  readonly #clocks: ReadonlyMap<string, { games: number; total: number; slowest: number }>;
  #saved = 0;

  constructor(out: Output, names: readonly string[], folder: string | undefined) {
    this.#out = out;
    this.#folder = folder;
    this.#clocks = new Map(names.map((name) => [name, { games: 0, total: 0, slowest: 0 }]));
    this.onProgress = out.progress(out.t(arenaText.playing));
  }

  readonly onSolo: ArenaListeners["onSolo"] = ({ position, forfeit, thinking }, { shooter, placer, game }) => {
    this.#clock(shooter, thinking);
    if (forfeit) this.#forfeit({ name: shooter, against: placer, game, ...forfeit });
    const lost = forfeit && { forfeit: recordedForfeit(this.#out, forfeit) };
    this.#save(shooter, placer, game, (title) => recordOfNotes(position, { title, ...lost }));
  };

  readonly onDuel: ArenaListeners["onDuel"] = ({ game: played, forfeit, thinking }, { players, game }) => {
    const names = [players[0].name, players[1].name] as const;
    for (const seat of SEATS) this.#clock(names[seat], thinking[seat]);
    if (forfeit) {
      const { seat, ...fault } = forfeit;
      this.#forfeit({ name: names[seat], against: names[otherSeat(seat)], game, ...fault });
    }
    const lost = forfeit && ({ endedBy: "settled", forfeit: recordedForfeit(this.#out, forfeit) } as const);
    const seated = players.map(({ name, entrant }) => ("level" in entrant ? { level: entrant.level } : { name }));
    this.#save(...names, game, (title) => toRecord(played, { title, players: seated, ...lost }));
  };

  /** The fields that end every JSON report. */
  data(timing: boolean): object {
    const forfeits = this.#sortedForfeits().map(({ reason, ...lost }) => ({
      ...lost,
      code: reason.code,
      message: this.#out.describe(reason),
    }));
    return { forfeits, ...(timing && { timing: this.#timing() }) };
  }

  /** The lines that end every report for people. */
  describe(timing: boolean): string[] {
    const out = this.#out;
    const causes = new Map<string, { first: LostGame; count: number }>();
    for (const lost of this.#sortedForfeits()) {
      const key = `${lost.name} ${lost.reason.code}`;
      causes.set(key, { first: causes.get(key)?.first ?? lost, count: (causes.get(key)?.count ?? 0) + 1 });
    }
    const forfeits = [...causes.values()].map(({ first: { name, reason }, count }) =>
      out.paint("yellow", out.t(arenaText.forfeits, { name, count, reason: out.describe(reason) })),
    );
    const times = columns(out, [
      ["", out.t(arenaText.perGame), out.t(arenaText.slowest)],
      ...this.#timing().map((row) => [row.name, decimal(out, row.msPerGame, 1), decimal(out, row.slowestMoveMs, 1)]),
    ]);
    return [
      ...(forfeits.length > 0 ? ["", ...forfeits] : []),
      ...(timing ? section(out, out.t(arenaText.thinking), times) : []),
      ...(this.#folder === undefined ? [] : ["", out.t(arenaText.saved, { count: this.#saved, folder: this.#folder })]),
    ];
  }

  #timing(): { name: string; msPerGame: number; slowestMoveMs: number }[] {
    return [...this.#clocks].map(([name, { games, total, slowest }]) => ({
      name,
      msPerGame: total / games,
      slowestMoveMs: slowest,
    }));
  }

  #clock(name: string, thinking: Thinking): void {
    const clock = this.#clocks.get(name)!;
    clock.games++;
    clock.total += sumOf(thinking);
    clock.slowest = Math.max(clock.slowest, ...thinking);
  }

  #forfeit(lost: LostGame): void {
    if (this.#forfeits.push(lost) > FORFEITS_SHOWN_LIVE) return;
    this.#out.warn(this.#out.t(arenaText.forfeit, { ...lost, reason: this.#out.describe(lost.reason) }));
  }

  /** Games end in no fixed order, and the report must not depend on it. */
  #sortedForfeits(): LostGame[] {
    const pairing = ({ name, against }: LostGame): string => `${name} ${against}`;
    return this.#forfeits.toSorted((a, b) => pairing(a).localeCompare(pairing(b), "en") || a.game - b.game);
  }

  #save(name: string, against: string, game: number, record: (title: string) => GameRecord): void {
    if (this.#folder === undefined) return;
    const stem = [name, against, String(game).padStart(4, "0")].join("_").replace(/[^\p{L}\d_-]+/gu, "-");
    let file = join(this.#folder, `${stem}.json`);
    // The games of an earlier run stay.
    for (let run = 2; existsSync(file); run++) file = join(this.#folder, `${stem}.${run}.json`);
    writeAtomically(file, formatRecord(record(`${name} – ${against}, ${game}`)));
    this.#saved++;
  }
}
