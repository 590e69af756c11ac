import { LIMITS } from "../../core/limits.js";
import { advice, outcomeWords, percent } from "../../i18n/sea-advice.js";
import { proveText } from "../../i18n/sea-proofs.js";
import { cellNames, latinNames } from "../../sea/cells.js";
import { formatAnswer } from "../../sea/notation/answers.js";
import type { Position } from "../../sea/position.js";
import { type BestChance, bestChance, type Proof, prove } from "../../sea/proofs/prove.js";
import type { Strategy } from "../../sea/proofs/strategy.js";
import type { Rules } from "../../sea/rules.js";
import type { Command, Context } from "../command.js";
import { numberOption } from "../options.js";
import type { Output } from "../output.js";
import { drawPosition } from "./board.js";
import { onWrittenPosition } from "./contradiction.js";
import { POSITION_OPTIONS, readPositionFile, rulesOption } from "./options.js";
import { searchOptions, WORK_OPTION } from "./search-options.js";

export const command: Command = {
  summary: proveText.summary,
  args: { "[file]": proveText.file },
  options: { ...POSITION_OPTIONS, "--misses <n>": proveText.misses, "--shots <n>": proveText.shots, ...WORK_OPTION },
  pictures: "all",
  examples: ["kletka sea prove --rules endgame-5", "kletka sea prove position.txt --misses 2"],
  run(context: Context): void {
    const { args, options, out } = context;
    const misses = numberOption(options, "misses", 0, LIMITS.boardSide ** 2);
    const settings = { ...searchOptions(context), shots: numberOption(options, "shots", 1, LIMITS.salvoShots) };
    const written = readPositionFile(context, rulesOption(context), args[0]);
    const { position } = written;
    onWrittenPosition(out, written, args[0], () => {
      if (misses === undefined) showProof(out, position, prove(position, settings));
      else showChance(out, position, misses, bestChance(position, misses, settings));
    });
  },
};

function showProof(out: Output, position: Position, { layouts, misses, strategy }: Proof): void {
  const { t } = out;
  out.result({ layouts, misses, strategy: strategy && dataOf(position.rules, strategy) }, () => [
    ...drawPosition(out, position),
    "",
    ...(strategy
      ? [t(proveText.legend), "", ...drawTree(out, position.rules, strategy), "", t(proveText.checked)]
      : []),
    t(proveText.layouts, { layouts: Number(layouts) }),
    out.paint("bold", strategy ? t(proveText.guarantee, { misses }) : t(advice.allSunk)),
  ]);
}

function showChance(out: Output, position: Position, misses: number, found: BestChance): void {
  const { layouts, wins, chance, cells } = found;
  const { t } = out;
  const names = latinNames(position.rules, cells);
  out.result(
    { layouts, misses, chance, wins, best: names[0] ?? null, ...(names.length > 1 && { salvo: names }) },
    () => [
      ...drawPosition(out, position, cells),
      "",
      t(proveText.chance, { misses, chance: percent(t, chance), wins, layouts }),
      ...(cells.length === 0 ? [t(advice.allSunk)] : []),
      ...(cells.length > 0 && wins > 0n
        ? [t(proveText.start, { cells: cellNames(position.rules, cells, out.letters) })]
        : []),
    ],
  );
}

function dataOf(rules: Rules, { cells, layouts, misses, branches }: Strategy): object {
  return {
    cells: latinNames(rules, cells),
    layouts,
    misses,
    branches: branches.map(({ answer, next }) => ({ answer, next: next && dataOf(rules, next) })),
  };
}

/** Shots whose answer is known beforehand share a line, which ends at the first real question. */
function drawTree(out: Output, rules: Rules, strategy: Strategy): string[] {
  const lines: string[] = [];
  const draw = (start: Strategy | null, missesBefore: number, head: string, indent: string): void => {
    const shots: string[] = [];
    let [step, misses] = [start, missesBefore];
    for (; step?.branches.length === 1; step = step.branches[0]!.next) {
      shots.push(cellNames(rules, step.cells, out.letters));
      misses += step.branches[0]!.answer.miss;
    }
    if (!step) {
      const end = out.paint("green", out.t(misses > 0 ? proveText.doneWithMisses : proveText.done, { misses }));
      lines.push(head + [...(shots.length > 0 ? [shots.join(", ")] : []), end].join(" — "));
      return;
    }
    lines.push(head + [...shots, out.paint("bold", `${cellNames(rules, step.cells, out.letters)}?`)].join(", "));
    for (const [index, { answer, next }] of step.branches.entries()) {
      const [twig, trunk] = index === step.branches.length - 1 ? ["└ ", "  "] : ["├ ", "│ "];
      const said = out.paint("cyan", formatAnswer(answer, outcomeWords(out.t)));
      draw(next, misses + answer.miss, `${indent}${twig}${said}: `, indent + trunk);
    }
  };
  draw(strategy, 0, "", "");
  return lines;
}
