import { hasCode, KletkaError } from "../../core/errors.js";
import { createRandom } from "../../core/random.js";
import type { RecordDetails } from "../../core/record.js";
import { RemarkLog } from "../../core/remarks.js";
import { levelNames } from "../../i18n/sea.js";
import { advice, outcomeWords, percent } from "../../i18n/sea-advice.js";
import { adviseText } from "../../i18n/sea-dialogue.js";
import { mapText } from "../../i18n/sea-terminal.js";
import { corrected, findCorrections } from "../../sea/advice/corrections.js";
import { recordOfNotes } from "../../sea/advice/notes.js";
import { type Cell, cellNames, latinNames } from "../../sea/cells.js";
import { isSunk } from "../../sea/game.js";
import { formatTurn } from "../../sea/notation/shots.js";
import { odds } from "../../sea/odds/odds.js";
import type { Odds } from "../../sea/odds/types.js";
import { hintFor } from "../../sea/players/computer.js";
import type { Level } from "../../sea/players/player.js";
import { shipsSeenIn } from "../../sea/players/ships-seen.js";
import { checkShots, type Position, salvoSize, withTurn } from "../../sea/position.js";
import { fullSalvo, salvoVaries, tellsSunk } from "../../sea/rules.js";
import { soloView } from "../../sea/view.js";
import type { Output } from "../output.js";
import type { Prompt } from "../prompt.js";
import type { SavedGame } from "../saved-game.js";
import { wordIn } from "../words.js";
import { ANSWER_KEYS, readReply } from "./advise-input.js";
import { withToldSizes } from "./advise-sizes.js";
import { drawPosition } from "./board.js";
import { CORRECTIONS_BUDGET, listCorrections } from "./contradiction.js";
import { drawHeatMap } from "./heat-map.js";
import type { Memory } from "./memory.js";

interface Desk {
  readonly out: Output;
  readonly prompt: Prompt;
  readonly saved: SavedGame;
  readonly level: Level;
  readonly memory: Memory;
  readonly details: RecordDetails & { readonly seed: number };
}

/** The dialogue of `sea advise`: it shows the odds, suggests a shot, and takes the answer. */
export class Adviser {
  readonly #desk: Desk;
  #position: Position;
  /** Null when the budget ran out before any layout was found. */
  #odds: Odds | null;
  /** The cells whose answer is awaited. Empty until the user says how many shots there are. */
  #aim: readonly Cell[] = [];
  #shots: number;
  /** The mended positions on offer after a contradiction. */
  #mended: readonly Position[] = [];

  constructor(desk: Desk, position: Position) {
    this.#desk = desk;
    this.#position = position;
    this.#odds = this.#oddsOf(position);
    this.#shots = position.turns.at(-1)?.cells.length ?? fullSalvo(position.rules);
  }

  async run(): Promise<void> {
    const { out, prompt, level } = this.#desk;
    out.line(out.t(adviseText.welcome, { level: out.t(levelNames[level]) }));
    if (level !== "commodore") out.line(out.t(advice.uniformMap, { level: out.t(levelNames[level]) }));
    for (const line of this.#desk.memory.notice) out.line(line);
    this.#beginTurn();
    for (;;) {
      const line = await prompt.ask(this.#question(), this.#aim.length === 1 ? ANSWER_KEYS : []);
      if (line === null || wordIn(line, ["quit"]) || (line === "" && this.#isOver())) return;
      try {
        await this.#obey(line);
      } catch (error) {
        if (!(error instanceof KletkaError)) throw error;
        out.warn(out.describe(error));
      }
    }
  }

  save(): void {
    this.#desk.saved.keep(recordOfNotes(this.#position, this.#desk.details), this.#isOver());
    const { memory } = this.#desk;
    // A game that is lost ends with ships afloat and no word of it, so what is known is filed as it comes.
    if (memory.rival) memory.learn({ rules: this.#position.rules, ships: shipsSeenIn(this.#position) });
  }

  #question(): string {
    const { out } = this.#desk;
    const cells = out.paint("bold", cellNames(this.#position.rules, this.#aim, out.letters));
    if (this.#isOver()) return out.t(adviseText.askAfterEnd);
    if (this.#aim.length === 0) return out.t(adviseText.askShots, { shots: this.#shots });
    const { rules } = this.#position;
    const salvoQuestion = rules.tellEachShot ? adviseText.askEachShot : adviseText.askTotals;
    return out.t(this.#aim.length === 1 ? adviseText.askAnswer : salvoQuestion, {
      cells,
      sunk: String(tellsSunk(rules)),
    });
  }

  async #obey(line: string): Promise<void> {
    const { out } = this.#desk;
    const { rules } = this.#position;
    const word = wordIn(line, ["help", "board", "undo"]);
    const fix = /^(?:fix|исправить) *(\d)$/i.exec(line)?.[1];
    if (word === "help") return out.line(out.t(adviseText.help));
    if (word === "board") return this.#draw();
    if (word === "undo" || line === "0") return this.#undo();
    if (fix) return this.#fix(Number(fix));
    if (this.#aim.length === 0 && /^\d*$/.test(line)) return this.#suggest(line ? Number(line) : this.#shots);
    if (line === "") return;

    const log = new RemarkLog();
    const reply = readReply(rules, line, this.#aim, out.letters, log);
    out.remark(log.list());
    checkShots(this.#position, reply.cells);
    this.#aim = reply.cells;
    const turn = "miss" in reply ? await withToldSizes(out, this.#desk.prompt, this.#position, reply) : null;
    if (!turn) return;
    this.#shots = turn.cells.length;
    this.#moveTo(withTurn(this.#position, turn));
  }

  #undo(): void {
    const { out } = this.#desk;
    const { rules, turns } = this.#position;
    const last = turns.at(-1);
    if (!last) throw new KletkaError("nothing-to-undo");
    out.line(out.t(adviseText.undone, { turn: formatTurn(rules, last, out.letters, outcomeWords(out.t)) }));
    this.#shots = last.cells.length;
    this.#moveTo({ ...this.#position, turns: turns.slice(0, -1) }, last.cells);
  }

  #fix(number: number): void {
    const mended = this.#mended[number - 1];
    if (!mended) throw new KletkaError("no-such-correction");
    this.#moveTo(mended);
  }

  /** Takes `position` as the game's, unless no layout fits it. Then nothing changes, and the user hears why. */
  #moveTo(position: Position, aim?: readonly Cell[]): void {
    const { out } = this.#desk;
    try {
      this.#odds = this.#oddsOf(position);
    } catch (error) {
      if (!hasCode(error, "no-layout")) throw error;
      const found = findCorrections(position, CORRECTIONS_BUDGET);
      this.#mended = found.corrections.map((correction) => corrected(position, correction));
      const next = out.t(adviseText.refused, { fixes: found.corrections.length });
      out.warn([out.describe(error), ...listCorrections(out, position.rules, found), next].join("\n"));
      return;
    }
    this.#position = position;
    this.#mended = [];
    this.save();
    this.#beginTurn(aim);
  }

  #oddsOf(position: Position): Odds | null {
    const { out, details } = this.#desk;
    try {
      const random = createRandom(details.seed, "odds", position.turns.length);
      return odds(position, { random, onProgress: out.progress(out.t(mapText.counting)) });
    } catch (error) {
      if (!hasCode(error, "out-of-budget")) throw error;
      out.warn(out.describe(error));
      return null;
    }
  }

  /** After an undo the shot that was taken back is the `aim` again, since most likely only its answer was wrong. */
  #beginTurn(aim: readonly Cell[] = []): void {
    const { rules } = this.#position;
    this.#aim = aim;
    if (aim.length > 0 || this.#isOver()) this.#draw();
    else if (!salvoVaries(rules)) this.#suggest(fullSalvo(rules));
  }

  #suggest(shots: number): void {
    const { out, level, details } = this.#desk;
    const position = this.#position;
    const { rules, turns } = position;
    if (this.#isOver()) throw new KletkaError("game-over");
    if (shots < 1 || shots > fullSalvo(rules))
      throw new KletkaError("salvo-range", { found: shots, most: fullSalvo(rules) });
    const view = soloView(position, salvoSize(position, shots));
    this.#aim = hintFor(view, { level, seed: details.seed, profile: this.#desk.memory.profile });
    this.#draw();
    const cells = out.paint("bold", cellNames(rules, this.#aim, out.letters));
    const chance =
      this.#odds && this.#aim.length === 1 ? ` (${percent(out.t, this.#odds.chances[this.#aim[0]!]!)})` : "";
    out.line(out.t(adviseText.suggestion, { level: out.t(levelNames[level]), cells: cells + chance }));
    const { exact = false, layouts = null } = this.#odds ?? {};
    out.data({ turn: turns.length + 1, cells: latinNames(rules, this.#aim), exact, layouts });
  }

  #draw(): void {
    const { out } = this.#desk;
    const position = this.#position;
    const isOver = this.#isOver();
    const map = this.#odds && !isOver ? drawHeatMap(out, position, this.#odds, this.#aim) : drawPosition(out, position);
    out.line(["", ...map, ...(isOver ? [out.t(advice.allSunk)] : [])].join("\n"));
  }

  #isOver(): boolean {
    return isSunk(this.#position) || this.#odds?.best === null;
  }
}
