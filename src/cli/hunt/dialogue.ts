import { excerpt, KletkaError } from "../../core/errors.js";
import type { RecordDetails } from "../../core/record.js";
import { type Game, playMove, resign, undo } from "../../hunt/game.js";
import { offersToResign } from "../../hunt/hopeless.js";
import { nameOf } from "../../hunt/named.js";
import { firstPly, moveNumber } from "../../hunt/notation/format-line.js";
import { formatMove } from "../../hunt/notation/move.js";
import { isPoint } from "../../hunt/notation/point.js";
import { formatPosition } from "../../hunt/notation/position.js";
import { computerMove, hintFor } from "../../hunt/opponent/computer.js";
import type { Level } from "../../hunt/opponent/levels.js";
import { searchMove } from "../../hunt/opponent/search.js";
import { legalMoves, type Move } from "../../hunt/position.js";
import { presetNameOf } from "../../hunt/presets.js";
import { toRecord } from "../../hunt/record.js";
import { resignedWin, thrownWin } from "../../hunt/review.js";
import { SIDES, type Side } from "../../hunt/rules.js";
import { isQuickToSolve } from "../../hunt/solver/size.js";
import { describeName, describeOutcome, describeRules, hunt, huntLevels, huntSides } from "../../i18n/hunt.js";
import { huntOrigins } from "../../i18n/hunt-origins.js";
import { huntPlay } from "../../i18n/hunt-play.js";
import { describeSearched } from "../../i18n/hunt-search.js";
import { describeResignedWin, describeThrownWin, thrownWords } from "../../i18n/hunt-thrown.js";
import type { HuntBot } from "../../node/arena/hunt-bot.js";
import { isChequered } from "../../pictures/hunt/layout.js";
import type { Output } from "../output.js";
import { Prompt } from "../prompt.js";
import type { SavedGame } from "../saved-game.js";
import { describeForfeit, recordedForfeit } from "../sea/bots.js";
import { wordIn } from "../words.js";
import { drawPiece } from "./board.js";
import type { Presenter } from "./presenter.js";

interface HuntSitting {
  readonly out: Output;
  readonly show: Presenter;
  readonly saved: SavedGame;
  readonly details: RecordDetails;
  /** The person's side. */
  readonly side: Side;
  readonly level: Level;
  readonly seed: number;
  readonly hints: boolean;
  /** It plays in place of the level. */
  readonly bot?: { readonly name: string; readonly player: HuntBot };
}

const WORDS = ["hint", "moves", "undo", "resign", "help", "quit"] as const;
type HuntWord = (typeof WORDS)[number];

/** One game in the terminal, between a person and the computer. */
export class HuntDialogue {
  readonly #sitting: HuntSitting;
  readonly #prompt: Prompt;
  #game: Game;
  #details: RecordDetails;
  #offerDeclined = false;

  constructor(sitting: HuntSitting, game: Game) {
    this.#sitting = sitting;
    this.#prompt = new Prompt(sitting.out);
    this.#game = game;
    this.#details = sitting.details;
  }

  /** Plays until the game ends or the person leaves. */
  async play(): Promise<void> {
    const { out, show, side, level, bot } = this.#sitting;
    const { t } = show;
    const legend = SIDES.map((seat) => `${drawPiece(out, seat, " ")} ${t(huntSides[seat])}`).join("  ");
    out.line(`${show.title()}  ${legend}`);
    const origin = huntOrigins[presetNameOf(show.rules) ?? ""];
    if (origin) out.line(t(origin));
    out.line(describeRules(t, { ...show.rules, chequered: isChequered(show.rules) }, show.spell).join("\n"));
    out.line(`${t(huntPlay.seating, { side, level: bot?.name ?? t(huntLevels[level]) })}\n${t(huntPlay.commands)}`);
    try {
      let stays = true;
      while (stays && !this.#game.outcome) {
        stays = await (this.#game.position.toMove === side ? this.#personsTurn() : this.#computersTurn());
      }
    } finally {
      this.#prompt.close();
    }
    const { outcome, position } = this.#game;
    if (!outcome) return;
    if (!this.#details.forfeit) bot?.player.end(outcome.winner !== side);
    out.result(outcome, () => [
      ...show.board(position),
      out.paint("bold", describeOutcome(t, outcome, this.#details.endedBy)),
      ...this.#lesson(),
    ]);
  }

  /** After a loss, the move that threw the win away. Nobody is kept waiting for a large board to be solved. */
  #lesson(): string[] {
    const { show, side, level } = this.#sitting;
    const { rules, positions, moves, outcome } = this.#game;
    if (outcome?.winner === side || (level !== "perfect" && !isQuickToSolve(rules))) return [];
    const resigned = resignedWin(show.solution(), this.#game);
    if (resigned) return [describeResignedWin(show.t, resigned, (move) => show.move(move))];
    const thrown = thrownWin(show.solution(), positions[0]!, moves, side);
    if (!thrown) return [];
    return [describeThrownWin(show.t, thrown, (move) => show.move(move)), show.t(thrownWords.howToRetry)];
  }

  async #computersTurn(): Promise<boolean> {
    const { out, show, level, seed, bot } = this.#sitting;
    if (bot) return this.#botsTurn(bot);
    if (!this.#offerDeclined && offersToResign(this.#game)) {
      out.line(show.t(hunt.offerToResign));
      const accepted = await this.#prompt.askUntil(out.t(huntPlay.acceptResignation), readYesOrNo);
      if (accepted === null) return false;
      this.#offerDeclined = !accepted;
      if (accepted) return this.#become(resign(this.#game, "white"));
    }
    const solution = level === "perfect" ? show.solution() : undefined;
    return this.#advance(playMove(this.#game, computerMove(this.#game, { level, seed }, solution)));
  }

  async #botsTurn({ name, player }: NonNullable<HuntSitting["bot"]>): Promise<true> {
    const { out } = this.#sitting;
    const side = this.#game.position.toMove;
    return player.move(this.#game).then(
      (move) => this.#advance(playMove(this.#game, move)),
      (error) => {
        const forfeit = recordedForfeit(out, { seat: SIDES.indexOf(side), ...player.forfeit(error) });
        out.warn(describeForfeit(out, name, forfeit));
        this.#details = { ...this.#details, endedBy: "settled", forfeit };
        return this.#become(resign(this.#game, side));
      },
    );
  }

  async #personsTurn(): Promise<boolean> {
    const { out, show, side, hints } = this.#sitting;
    out.line(show.board(this.#game.position).join("\n"));
    if (hints) out.line(this.#hint());
    for (;;) {
      const example = show.move(this.#legalMoves()[0]!);
      const question = this.#game.moves.length < 2 ? out.t(huntPlay.firstMove, { example }) : out.t(huntPlay.yourMove);
      const answer = await this.#prompt.askUntil(question, (text) => show.reading(() => this.#understand(text)));
      if (answer === null || answer === "quit") return false;
      if (answer === "resign") return this.#become(resign(this.#game, side));
      if (answer === "undo") return this.#takeBack();
      if (typeof answer === "object") return this.#advance(answer);
      out.line(this.#reply(answer));
    }
  }

  /** A word, or the game after a move. What cannot be done is refused here, so that the question is asked again. */
  #understand(text: string): HuntWord | Game {
    if (text === "") return "moves";
    // A board may have a point called q or u.
    const word = text === "?" ? "hint" : isPoint(this.#game.rules, text) ? undefined : wordIn(text, WORDS);
    if (word === "undo" && this.#game.moves.length < 2) throw new KletkaError("hunt-nothing-to-undo");
    return word ?? playMove(this.#game, text);
  }

  #reply(word: "hint" | "moves" | "help"): string {
    const { out, show } = this.#sitting;
    if (word === "hint") return this.#hint();
    if (word === "help") return out.t(huntPlay.commands);
    const moves = this.#legalMoves().map((move) => show.move(move));
    return out.t(huntPlay.legalMoves, { moves: moves.join(", ") });
  }

  #hint(): string {
    const { out, show } = this.#sitting;
    if (!show.hasTable()) return describeSearched(show.t, searchMove(this.#game), (move) => show.move(move));
    const move = hintFor(this.#game, show.solution());
    return [
      show.summary(this.#game),
      ...show.moveTable(this.#game),
      out.t(huntPlay.advice, { move: show.move(move) }),
    ].join("\n");
  }

  #legalMoves(): Move[] {
    return legalMoves(this.#game.rules, this.#game.position);
  }

  #takeBack(): true {
    this.#offerDeclined = false;
    this.#sitting.out.line(this.#sitting.out.t(huntPlay.takenBack));
    return this.#become(undo(this.#game, 2));
  }

  /** Goes on to the game after one more move, and announces that move. */
  #advance(game: Game): true {
    const { out, show } = this.#sitting;
    const { rules, positions, position, moves } = game;
    const side = this.#game.position.toMove;
    const move = moves.at(-1)!;
    const name = nameOf(rules, position);
    this.#become(game);
    out.data({ side, move: formatMove(move), position: formatPosition(position), name: name?.name });
    const number = moveNumber(firstPly(positions[0]!) + moves.length - 1);
    out.line(`${show.t(huntSides[side])}: ${out.paint("bold", `${number} ${show.move(move)}`)}`);
    if (name) out.line(out.paint("cyan", show.hasTable() ? show.meaning(game) : describeName(out.t, name)));
    return true;
  }

  #become(game: Game): true {
    this.#game = game;
    this.#sitting.saved.keep(toRecord(game, this.#details), game.outcome !== null);
    return true;
  }
}

function readYesOrNo(text: string): boolean {
  const answer = text === "" ? "yes" : wordIn(text, ["yes", "no"]);
  if (!answer) throw new KletkaError("hunt-yes-or-no", { text: excerpt(text) });
  return answer === "yes";
}
