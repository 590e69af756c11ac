import { isDeepStrictEqual } from "node:util";
import { at, KletkaError } from "../../core/errors.js";
import { findPageLink } from "../../core/links.js";
import type { Game } from "../../hunt/game.js";
import { createRules } from "../../hunt/game-file.js";
import { readLinkedLine } from "../../hunt/link.js";
import { type Moment, momentsIn } from "../../hunt/moment.js";
import { firstPly, layOut } from "../../hunt/notation/format-line.js";
import { formatMove } from "../../hunt/notation/move.js";
import { type ParsedLine, parseLine } from "../../hunt/notation/parse-line.js";
import { formatPosition } from "../../hunt/notation/position.js";
import { addPath, createTree, type MoveTree } from "../../hunt/notation/tree.js";
import { parseRecord } from "../../hunt/record.js";
import { type ReviewedMove, resignedWin, reviewLine, reviewMove, thrownWin, type Verdict } from "../../hunt/review.js";
import { SIDES, type Side } from "../../hunt/rules.js";
import type { Solution } from "../../hunt/solver/solution.js";
import { huntSides } from "../../i18n/hunt.js";
import { huntTerminal } from "../../i18n/hunt-terminal.js";
import { describeResignedWin, describeThrownWin, thrownWords } from "../../i18n/hunt-thrown.js";
import type { Command, Context } from "../command.js";
import { readInput } from "../input.js";
import { textOption } from "../options.js";
import type { Output } from "../output.js";
import { GAME_OPTION, gameOption } from "./options.js";
import { Presenter } from "./presenter.js";
import { retryThrownWins } from "./review-retry.js";

/** A comment in braces may open a line of play, but it does not begin with a quoted key. */
const JSON_KEY = /\{\s{0,200}"\w{1,20}"\s{0,200}:/;
const MARKS: Record<Verdict, string> = { best: "", inexact: "?!", blunder: "??" };

export const command: Command = {
  summary: huntTerminal.review,
  args: { "<file>": huntTerminal.lineFile },
  options: { ...GAME_OPTION, "--from <position>": huntTerminal.from, "--retry": thrownWords.retry },
  examples: ["kletka hunt review line.txt", 'kletka hunt review line.txt --from "5,6,7/9 b"'],

  async run(context): Promise<void> {
    const { options, out } = context;
    if (options.retry && out.json) throw new KletkaError("options-clash", { first: "--retry", second: "--json" });
    const { show, line, computers = [], givenUp } = readLine(context);
    const solution = show.solution();
    const main = reviewLine(solution, line.start, line.moves);
    if (out.json) {
      out.data({
        moves: main.map(asJson),
        from: formatPosition(line.start),
        variations: variationsOf(solution, line.tree),
      });
      return;
    }
    out.line(`${show.title()}: ${show.position(line.start)}`);
    out.line(`${show.summary(line.start)}\n`);
    printTree(out, show, line.tree);
    out.line();
    for (const [parity, side] of SIDES.entries()) {
      const own = main.filter((_, index) => (firstPly(line.start) + index) % 2 === parity);
      const count = (wanted: Verdict): number => own.filter(({ verdict }) => verdict === wanted).length;
      const counts = { best: count("best"), inexact: count("inexact"), blunders: count("blunder") };
      out.line(`${show.t(huntSides[side])}: ${out.t(huntTerminal.tally, counts)}`);
    }
    const thrown = SIDES.flatMap((side) => thrownWin(solution, line.start, line.moves, side) ?? []);
    thrown.sort((a, b) => a.index - b.index);
    for (const one of thrown) out.line(describeThrownWin(show.t, one, (move) => show.move(move)));
    const resigned = givenUp && resignedWin(solution, givenUp);
    if (resigned) out.line(describeResignedWin(show.t, resigned, (move) => show.move(move)));
    if (options.retry)
      await retryThrownWins(
        out,
        show,
        thrown.filter(({ position }) => !computers.includes(position.toMove)),
      );
  },
};

/** A saved game brings its own rules and start. */
function readLine({ args, options, out }: Context): {
  show: Presenter;
  line: ParsedLine;
  computers?: Side[];
  givenUp?: Game;
} {
  const file = args[0]!;
  const chosen = gameOption({ options, out });
  const { text, saved, details } = readInput(out, file, (text) => {
    const { game: saved, details } = JSON_KEY.test(text) ? parseRecord(text) : {};
    if (saved && options.game && !isDeepStrictEqual(saved.rules, createRules(chosen)))
      throw new KletkaError("rules-differ", { option: "--game" });
    return { text, saved, details };
  });
  const link = saved ? null : findPageLink(text);
  if (link && text.trim() === link.text) {
    const line = readLinkedLine(link);
    if (options.game && !isDeepStrictEqual(line.rules, chosen))
      throw new KletkaError("rules-differ", { option: "--game" });
    if (line.moves.length === 0) throw new KletkaError("no-moves");
    return { show: new Presenter(out, line.rules), line };
  }
  const show = new Presenter(out, saved?.rules ?? chosen);
  const from = show.readPosition(textOption(options, "from"));
  if (!saved) {
    const line = at({ file }, () => show.reading(() => parseLine(show.rules, text, from)));
    out.remark(line.remarks, file);
    return { show, line };
  }
  const { rules, positions, moves } = saved;
  const start = positions[0]!;
  if (from && formatPosition(from) !== formatPosition(start)) {
    throw new KletkaError("two-starts", { written: formatPosition(start), given: formatPosition(from) }, { file });
  }
  const computers = SIDES.filter((_, seat) => details?.players?.[seat]?.level);
  // A game that ran out of time is closed by a resignation that nobody made.
  const givenUp = details?.endedBy ? undefined : saved;
  return { show, computers, givenUp, line: { start, moves, tree: addPath(rules, createTree(start), moves) } };
}

function reviewNode(solution: Solution, { nodes }: MoveTree, moments: readonly Moment[], index: number): ReviewedMove {
  const { parent, move } = nodes[index]!;
  return reviewMove(solution, moments[parent!]!, move!);
}

function asJson({ move, verdict, winner, plies, better, reaches }: ReviewedMove): object {
  return { move: formatMove(move), verdict, winner, plies, better: better.map(formatMove), name: reaches?.name };
}

/** Every variation in reading order, each with the position that it starts from. */
function variationsOf(solution: Solution, tree: MoveTree): object[] {
  const variations: { from?: string; moves: object[] }[] = [];
  const moments = momentsIn(solution.rules, tree);
  const open: typeof variations = [];
  for (const item of layOut(tree)) {
    const variation = open.at(-1);
    if (item.type === "close") open.pop();
    else if (item.type !== "move") open.push(variations[variations.push({ moves: [] }) - 1]!);
    else if (variation) {
      variation.from ??= formatPosition(tree.nodes[tree.nodes[item.index]!.parent!]!.position);
      variation.moves.push(asJson(reviewNode(solution, tree, moments, item.index)));
    }
  }
  return variations;
}

/** A move a line. A variation is set off by a bar, under the move that it replaces. */
function printTree(out: Output, show: Presenter, tree: MoveTree): void {
  const rows: { label: string; reviewed: ReviewedMove; index: number }[] = [];
  const moments = momentsIn(show.rules, tree);
  let depth = 0;
  let opens = false;
  for (const item of layOut(tree)) {
    if (item.type === "move") {
      const reviewed = reviewNode(show.solution(), tree, moments, item.index);
      const bars = depth === 0 ? "" : `${"│ ".repeat(depth - 1)}${opens ? "┌" : "│"} `;
      const label = `${bars}${item.number.padEnd(5)} ${show.move(reviewed.move)}${MARKS[reviewed.verdict]}`;
      rows.push({ label, reviewed, index: item.index });
    } else depth += item.type === "open" ? 1 : -1;
    opens = item.type === "open";
  }
  const width = rows.reduce((widest, { label }) => Math.max(widest, label.length), 0);
  for (const { label, reviewed, index } of rows) {
    const moves = reviewed.better.map((move) => show.move(move)).join(", ");
    const better = moves && ` (${out.t(huntTerminal.better, { moves })})`;
    out.line(`  ${label.padEnd(width)}  ${show.verdict(reviewed.verdict)}  ${show.meaning(moments[index]!)}${better}`);
  }
}
