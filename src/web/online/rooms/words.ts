import { hostWords, roomWords } from "../../../i18n/web/rooms.js";
import type { TimeControl } from "../../../wire/games.js";
import type { RoomGameRow, RoomSetup, RoomView } from "../../../wire/rooms.js";
import { t } from "../../kit/settings.js";
import { duration, setupName } from "../words.js";

export const roomName = (room: RoomSetup): string => room.title || setupName(room);

export function clockText(clock: TimeControl | null): string {
  if (!clock) return t(roomWords.noClock);
  return t(roomWords.timeControl, { time: duration(clock.seconds), increment: clock.increment });
}

/** The game, the format and the clocks, in a line. */
export function termsText(room: RoomSetup): string {
  const game = room.title && setupName(room);
  return [game, t(roomWords.formatName, { format: room.format }), clockText(room.clock)]
    .filter(Boolean)
    .join("\u00a0· ");
}

export function stageText({ phase, round, lastRound, ended }: RoomView): string {
  if (phase === "playing") return t(roomWords.round, { round, lastRound });
  return t(ended ? roomWords.over : phase === "over" ? roomWords.playedOut : roomWords.notStarted);
}

export const pairText = ({ players }: RoomGameRow): string => players.join(" — ");

export function resultText({ over, winner, corrected }: RoomGameRow): string {
  if (!over) return t(hostWords.inProgress);
  const result = winner === null ? t(hostWords.noWinner) : t(hostWords.winner, { name: winner });
  return corrected ? t(hostWords.corrected, { result }) : result;
}

/** In two halves, which are easier to copy from a wall. */
export const spacedCode = (code: string): string => `${code.slice(0, code.length / 2)} ${code.slice(code.length / 2)}`;
