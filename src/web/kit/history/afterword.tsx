import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { historyWords } from "../../../i18n/web/history.js";
import { shell } from "../../../i18n/web/shell.js";
import { href } from "../router.js";
import { t } from "../settings.js";
import { type FreshResult, gameResults, recordResult, resultOf } from "./results.js";

interface AfterwordProps {
  readonly id: string;
  readonly result: FreshResult | null;
  readonly opponent: string;
  /** The mean number of shots that this opponent needs under these rules, where it is known. */
  readonly usual?: number;
}

/** Enters a finished game in the player's record, and says how it compares with those before it. */
export function Afterword({ id, result, opponent, usual }: AfterwordProps): VNode | null {
  useLayoutEffect(() => recordResult(id, result), [id, result === null]);
  const own = result && resultOf(id);
  if (!own) return null;
  const { game, rules, helped, level, side, shots, ended } = own;
  const alike = gameResults().filter(
    (other) => other.game === game && other.rules === rules && other.helped === helped && other.ended <= ended,
  );
  const met = alike.filter((other) => other.level === level && other.side === side);
  const won = met.filter((other) => other.won).length;
  const best = Math.min(...alike.flatMap((other) => (other !== own && other.shots) || []));
  const sentences = [
    t(helped ? historyWords.scoreHelped : historyWords.score, { opponent, won, lost: met.length - won }),
    shots && Number.isFinite(best) && t(shots < best ? historyWords.newBest : historyWords.best, { best }),
    shots && usual && t(historyWords.usual, { opponent, mean: Math.round(usual) }),
  ];
  return (
    <p class="afterword small">
      {sentences.filter(Boolean).join(" ")} <a href={href("progress")}>{t(shell.progress)}</a>
    </p>
  );
}
