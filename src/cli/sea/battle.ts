import { excerpt, KletkaError } from "../../core/errors.js";
import { createRandom } from "../../core/random.js";
import type { RecordDetails } from "../../core/record.js";
import { otherSeat, type Seat } from "../../core/seat.js";
import { presetNames, styleNames } from "../../i18n/sea.js";
import { outcomeWords } from "../../i18n/sea-advice.js";
import { playText } from "../../i18n/sea-dialogue.js";
import { mapText } from "../../i18n/sea-terminal.js";
import type { GuestBot } from "../../node/arena/guest-bot.js";
import { outcomeOf } from "../../sea/answer.js";
import { type Cell, cellNames, latinNames } from "../../sea/cells.js";
import type { Fleet } from "../../sea/fleet.js";
import { fire, type Game, placeFleet, resign } from "../../sea/game.js";
import { formatAnswer } from "../../sea/notation/answers.js";
import { parseCells } from "../../sea/notation/shots.js";
import { odds } from "../../sea/odds/odds.js";
import { computerFleet, computerMove, hintFor } from "../../sea/players/computer.js";
import { placerFor } from "../../sea/players/placers.js";
import { type Level, STYLES, type Style } from "../../sea/players/player.js";
import { seenOf } from "../../sea/players/profile.js";
import { presetOf } from "../../sea/presets.js";
import { toRecord } from "../../sea/record.js";
import { viewOf } from "../../sea/view.js";
import { titled } from "../layout.js";
import type { Output } from "../output.js";
import type { Prompt } from "../prompt.js";
import type { SavedGame } from "../saved-game.js";
import { wordIn } from "../words.js";
import { drawBattle, drawEnding } from "./battle-boards.js";
import { drawFleet } from "./board.js";
import { describeForfeit, recordedForfeit } from "./bots.js";
import { drawHeatMap } from "./heat-map.js";
import type { Memory } from "./memory.js";
import { readingShot } from "./reading-shot.js";

interface SeaSitting {
  readonly out: Output;
  readonly prompt: Prompt;
  readonly saved: SavedGame;
  readonly level: Level;
  /** Plays in place of `level`. */
  readonly bot?: GuestBot;
  readonly opponent: string;
  readonly seed: number;
  readonly details: RecordDetails;
  readonly memory: Memory;
  readonly you: Seat;
}

const COMMANDS = ["help", "board", "hint", "odds", "resign"] as const;
const ANSWER_COLOURS = { miss: "blue", hit: "yellow", sunk: "red" } as const;

/** The dialogue of `sea play`. Until the game ends, all that it prints comes from the person's own view. */
export class Battle {
  readonly #sitting: SeaSitting;
  readonly #opponent: string;
  #game: Game;
  #details: RecordDetails;
  /** A line that was typed at the question about the fleet, but meant for the first turn. */
  #earlyLine: string | undefined;
  #hint: readonly Cell[] | undefined;

  constructor(sitting: SeaSitting, game: Game) {
    this.#sitting = sitting;
    this.#opponent = sitting.opponent;
    this.#details = sitting.details;
    this.#game = game;
  }

  async run(own: Fleet | Style): Promise<void> {
    const { out, you, bot } = this.#sitting;
    const rules = out.t(presetNames[presetOf(this.#game.rules) ?? "custom"]);
    out.line(out.t(playText.welcome, { rules, opponent: this.#opponent }));
    for (const line of this.#sitting.memory.notice) out.line(line);
    if (this.#game.phase === "placing" && !(await this.#place(own))) return;
    this.#keep(this.#game);
    if (this.#game.phase === "playing") out.line(out.t(playText.commands));
    while (this.#game.phase === "playing") {
      if (this.#game.toMove !== you) await this.#computersTurn();
      else if (!(await this.#yourTurn())) return;
    }
    if (bot && !this.#details.forfeit) {
      await bot.follow(viewOf(this.#game, otherSeat(you)));
      bot.end(this.#game.winner !== you);
    }
    out.line(["", ...drawEnding(out, this.#game, you, this.#opponent, this.#details)].join("\n"));
    out.data({ winner: this.#game.winner === you ? "you" : "computer" });
  }

  /** False if the person left before choosing a fleet. */
  async #place(own: Fleet | Style): Promise<boolean> {
    const { level, bot, seed, you } = this.#sitting;
    const { rules, fleets } = this.#game;
    if (!fleets[you]) {
      const fleet = typeof own === "string" ? await this.#offerFleets(own) : own;
      if (!fleet) return false;
      this.#game = placeFleet(this.#game, you, fleet);
    }
    const computer = otherSeat(you);
    if (!fleets[computer]) {
      const fleet =
        (await bot?.place()) ??
        computerFleet(rules, { level, seat: computer, seed, profile: this.#sitting.memory.profile });
      this.#game = placeFleet(this.#game, computer, fleet);
    }
    return true;
  }

  async #offerFleets(firstStyle: Style): Promise<Fleet | null> {
    const { out, prompt, seed } = this.#sitting;
    const { rules } = this.#game;
    for (let [style, offer] = [firstStyle, 0]; ; offer++) {
      const fleet = placerFor(style)(rules, createRandom(seed, "offer", offer));
      const title = out.t(playText.offer, {
        style: out.t(styleNames[style]).replace(/^./, (first) => first.toLowerCase()),
      });
      out.line(["", ...titled(out, title, drawFleet(out, rules, fleet)), ""].join("\n"));
      const answer = await prompt.askUntil(out.t(playText.askFleet), (line) => this.#readChoice(line));
      if (answer === null || answer === "quit") return null;
      if (answer === "yes") return fleet;
      if (answer !== "reroll" && answer !== "no") style = answer;
    }
  }

  /** A shot or a command of the game accepts the fleet too, and is kept for the first turn. */
  #readChoice(line: string): Style | "yes" | "no" | "reroll" | "quit" {
    const choice =
      STYLES.find((style) => style === line.toLowerCase()) ?? wordIn(line, ["yes", "no", "reroll", "quit"]);
    if (choice || line === "") return choice ?? "yes";
    if (!/\d/.test(line) && !wordIn(line, COMMANDS)) throw new KletkaError("not-a-choice", { text: excerpt(line) });
    this.#earlyLine = line;
    return "yes";
  }

  /** False if the person left. */
  async #yourTurn(): Promise<boolean> {
    const { out, prompt, you } = this.#sitting;
    const before = this.#game;
    this.#hint = undefined;
    this.#draw();
    while (this.#game === before) {
      const line = this.#earlyLine ?? (await prompt.ask(out.t(playText.askShot, { shots: viewOf(before, you).shots })));
      this.#earlyLine = undefined;
      if (line === null || wordIn(line, ["quit"])) return false;
      try {
        this.#obey(line);
      } catch (error) {
        if (!(error instanceof KletkaError)) throw error;
        out.warn(out.describe(error));
      }
    }
    return true;
  }

  #obey(line: string): void {
    const { out, you } = this.#sitting;
    const word = wordIn(line, COMMANDS);
    if (word === "help") out.line(out.t(playText.help));
    else if (word === "board") this.#draw();
    else if (word === "hint") this.#showHint();
    else if (word === "odds") this.#showOdds();
    else if (word === "resign") this.#keep(resign(this.#game, you));
    else if (line !== "") this.#fire(readingShot(line, () => parseCells(this.#game.rules, line, out.letters)));
    else if (this.#hint) this.#fire(this.#hint);
  }

  #showHint(): void {
    const { out, seed, you } = this.#sitting;
    this.#hint = hintFor(viewOf(this.#game, you), { seed });
    out.line(out.t(playText.hint, { cells: out.paint("bold", cellNames(this.#game.rules, this.#hint, out.letters)) }));
  }

  #showOdds(): void {
    const { out, seed, you } = this.#sitting;
    const view = viewOf(this.#game, you);
    const found = odds(view, { random: createRandom(seed, "odds"), onProgress: out.progress(out.t(mapText.counting)) });
    out.line(["", ...drawHeatMap(out, view, found, this.#hint ?? [])].join("\n"));
  }

  async #computersTurn(): Promise<void> {
    const { out, level, bot, seed } = this.#sitting;
    const seat = this.#game.toMove;
    const view = viewOf(this.#game, seat);
    try {
      this.#fire(
        bot ? await bot.shoot(view) : computerMove(view, { level, seat, seed, profile: this.#sitting.memory.profile }),
      );
    } catch (error) {
      if (!bot) throw error;
      const forfeit = recordedForfeit(out, { seat, ...bot.forfeit(error) });
      out.warn(describeForfeit(out, this.#opponent, forfeit));
      this.#details = { ...this.#details, endedBy: "settled", forfeit };
      this.#keep(resign(this.#game, seat));
    }
  }

  #fire(cells: readonly Cell[]): void {
    const { out, you } = this.#sitting;
    const { rules, toMove } = this.#game;
    this.#keep(fire(this.#game, toMove, cells));
    const turn = this.#game.turns[toMove].at(-1)!;
    const answer = out.paint(ANSWER_COLOURS[outcomeOf(turn)], formatAnswer(turn, outcomeWords(out.t)));
    const params = { cells: cellNames(rules, cells, out.letters), answer, opponent: this.#opponent };
    const isAgain = toMove === you && this.#game.toMove === you && this.#game.phase === "playing";
    const report = out.t(toMove === you ? playText.youFire : playText.theyFire, params);
    out.line(isAgain ? `${report} ${out.t(playText.again)}` : report);
    out.data({ by: toMove === you ? "you" : "computer", ...turn, cells: latinNames(rules, cells) });
  }

  #keep(game: Game): void {
    const { memory, you } = this.#sitting;
    if (game.phase === "over" && this.#game.phase !== "over") memory.learn(seenOf(game, you));
    this.#game = game;
    this.#sitting.saved.keep(toRecord(game, this.#details), game.phase === "over");
  }

  #draw(): void {
    const { out, you } = this.#sitting;
    out.line(["", ...drawBattle(out, viewOf(this.#game, you))].join("\n"));
  }
}
