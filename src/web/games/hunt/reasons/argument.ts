import { capitalised } from "../../../../core/text.js";
import type { Argument, LineEnd } from "../../../../hunt/argument.js";
import { refugeOf } from "../../../../hunt/hopeless.js";
import { mirrorOf } from "../../../../hunt/mirror.js";
import { nameOf } from "../../../../hunt/named.js";
import { firstPly, formatMoves } from "../../../../hunt/notation/format-line.js";
import { formatPosition } from "../../../../hunt/notation/position.js";
import type { Move } from "../../../../hunt/position.js";
import type { Rules } from "../../../../hunt/rules.js";
import { describeName, describeValue } from "../../../../i18n/hunt.js";
import { reasonWords, huntReasons as words } from "../../../../i18n/web/reasons.js";
import type { ReasonStep } from "../../../problems/reasons.js";
import { spelt, wordsOn } from "../board/drawing.js";

type Branch = Argument["branches"][number];

/** An argument as lines of play, in the notation of a game. A line ends where it is settled, or at a choice. */
export function huntSteps(rules: Rules, root: Argument): ReasonStep[] {
  const t = wordsOn(rules);
  const steps: ReasonStep[] = [];
  const ends = endsIn(root);
  const numbered = ends.has("again") || ends.has("mirrored");
  const places = new Map([[formatPosition(root.position), t(words.atStart)]]);
  const written = (moves: readonly Move[], ply: number): string =>
    spelt(rules, formatMoves(moves, ply)).replaceAll(". ", ".\u00a0");
  const label = (): string => `§${steps.length + 1}`;
  const add = (moves: string, ending: string, depth: number): void =>
    void steps.push({ text: `${numbered ? `${label()} ` : ""}${moves} — ${ending}`, depth });

  function endText({ position, end, plies }: Argument): string {
    const value = describeValue(t, { plies });
    switch (end) {
      case null:
        return t(words.choice, { side: position.toMove });
      case "free":
        return t(words.free, { points: spelt(rules, refugeOf(rules, position)!.join(", ")) });
      case "named":
        return `${describeName(t, nameOf(rules, position)!)}: ${value}.`;
      case "again":
      case "mirrored": {
        const same = end === "again" ? position : mirrorOf(rules)!.position(position);
        return t(words[end], { where: places.get(formatPosition(same))! });
      }
      default:
        return t(words[end], { value });
    }
  }

  function writeLine({ move, next }: Branch, ply: number, depth: number): void {
    const moves = [move];
    for (;;) {
      const last = written(moves.slice(-1), ply + moves.length - 1);
      if (!next.end) places.set(formatPosition(next.position), t(words.inLine, { line: label(), move: last }));
      if (next.branches.length !== 1) break;
      moves.push(next.branches[0]!.move);
      next = next.branches[0]!.next;
    }
    add(written(moves, ply), endText(next), depth);
    writeChoice(next.branches, ply + moves.length, depth + 1);
  }

  /** Moves that meet the same reply, with the same result, share a line. */
  function writeChoice(branches: readonly Branch[], ply: number, depth: number): void {
    const replyOf = ({ next }: Branch): Branch | undefined => {
      const [reply, other] = next.branches;
      const isFinal = reply?.next.end && reply.next.end !== "again" && reply.next.end !== "mirrored";
      return isFinal && !other && next.winner === next.position.toMove ? reply : undefined;
    };
    const keys = branches.map(replyOf).map((reply) => reply && spelt(rules, reply.move) + endText(reply.next));
    for (const [index, branch] of branches.entries()) {
      const alike = branches.filter((_, other) => other === index || (keys[index] && keys[other] === keys[index]));
      if (alike.length === 1) writeLine(branch, ply, depth);
      else if (alike[0] === branch) {
        const reply = replyOf(branch)!;
        const moves = alike.map(({ move }, at) => (at === 0 ? written([move], ply) : spelt(rules, move)));
        add(
          t(words.answered, { moves: moves.join(t(reasonWords.or)), reply: spelt(rules, reply.move) }),
          endText(reply.next),
          depth,
        );
      }
    }
  }

  if (root.end) steps.push({ text: capitalised(endText(root)) });
  writeChoice(root.branches, firstPly(root.position), 0);
  return ends.has("free") || ends.has("through") ? [...steps, { text: t(words.safety) }] : steps;
}

function endsIn({ end, branches }: Argument, ends = new Set<LineEnd | null>()): Set<LineEnd | null> {
  ends.add(end);
  for (const { next } of branches) endsIn(next, ends);
  return ends;
}
