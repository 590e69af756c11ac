import type { RecordDetails } from "../core/record.js";
import type { Game as HuntGame } from "../hunt/game.js";
import type { Game as SeaGame } from "../sea/game.js";
import type { GameStatus } from "./games.js";
import { type HuntBoardView, huntBoardView } from "./hunt-view.js";
import { revealedRecord, type SeaBoardView } from "./sea-view.js";

/** Sea Battle from the gallery: shots and answers, with no room for a fleet outside the finished game's record. */
export interface SeaGalleryView extends Pick<SeaBoardView, "game" | "rules" | "record"> {
  /** By seat: whether its fleet is placed, and the salvos that it has fired. */
  readonly placed: readonly boolean[];
  readonly salvos: readonly SeaBoardView["turns"][];
}

export type HuntGalleryView = Omit<HuntBoardView, "side">;

export type SpectatorView = GameStatus<null> & (SeaGalleryView | HuntGalleryView);

export function seaGalleryFacts(game: SeaGame, details: RecordDetails): Omit<SeaGalleryView, "salvos"> {
  return { game: "sea", rules: game.rules, placed: game.fleets.map(Boolean), record: revealedRecord(game, details) };
}

export function huntGalleryView(game: HuntGame, details: RecordDetails): HuntGalleryView {
  const { side: _, ...board } = huntBoardView(game, 0, details);
  return board;
}
