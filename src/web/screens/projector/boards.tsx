import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { RoomGameRow, RoomView } from "../../../wire/rooms.js";
import { Gallery } from "../../online/gallery.js";
import { partsOf } from "../../online/games.js";
import { type Size, tiling } from "./tiling.js";
import type { Boards } from "./use-boards.js";

/** Up to this many games are drawn with their coordinates and answers. */
const DETAILED = 2;
/** Past this many, the clocks give their place to larger names. */
const CROWDED = 9;

/** A pair that plays twice has one tile: the game in hand, or else the last. */
export function gamesOnShow(games: readonly RoomGameRow[]): RoomGameRow[] {
  return games.filter((game) => {
    const ofPair = games.filter(({ players }) => players.includes(game.players[0]!));
    return game === (ofPair.find(({ over }) => !over) ?? ofPair.at(-1));
  });
}

interface BoardWallProps {
  readonly view: RoomView;
  readonly games: readonly RoomGameRow[];
  readonly boards: Boards;
  /** What a tap on a game does, and where it leads. */
  readonly linkLabel: string;
  readonly linkTo: (game: RoomGameRow) => string;
}

/** The games, as large as the space allows. */
export function BoardWall({ view, games, boards, linkTo, linkLabel }: BoardWallProps): VNode {
  const wall = useRef<HTMLDivElement>(null);
  const [area, setArea] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setArea(entry!.contentRect));
    observer.observe(wall.current!);
    return () => observer.disconnect();
  }, []);
  const small = games.length > DETAILED;
  const isCrowded = games.length > CROWDED;
  const lettersInName = isCrowded ? 6 : small ? 8.5 : 13;
  const gallery = partsOf(view)?.gallery;
  // Two boards have their names side by side, and one board has them one above the other.
  const [lines, letters] = gallery?.boards === 2 ? [small ? 1 : 2, 2 * lettersInName] : [2, lettersInName];
  const tiles = area && gallery && tiling(area, games.length, gallery.shape(view.rules), lines, letters);
  return (
    <div ref={wall} class={`projector-wall ${isCrowded ? "crowded" : ""}`}>
      {tiles && (
        <div
          style={{ gridTemplateColumns: `repeat(${tiles.columns}, ${tiles.width}px)`, fontSize: `${tiles.fontSize}px` }}
        >
          {games.map((game) => (
            <a key={game.id} href={linkTo(game)}>
              <span class="sr-only">{linkLabel}</span>
              {boards[game.id] && <Gallery view={boards[game.id]!} small={small} />}
            </a>
          ))}
        </div>
      )}
    </div>
  );
}
