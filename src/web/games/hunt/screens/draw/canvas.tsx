import type { TargetedMouseEvent, VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { compareNames } from "../../../../../hunt/board.js";
import type { BoardDraft } from "../../../../../hunt/draft.js";
import { drawWords } from "../../../../../i18n/web/draw.js";
import { huntBoardWords } from "../../../../../i18n/web/hunt-board.js";
import { pointAfterKey } from "../../../../../pictures/hunt/layout.js";
import { t } from "../../../../kit/settings.js";
import { announce, toast } from "../../../../kit/ui/notices.js";
import { Svg } from "../../../../kit/ui/svg.js";
import { useDragging } from "../../board/pointer.js";
import {
  type Line,
  pointAt,
  withLineToggled,
  withoutLine,
  withoutPoint,
  withPoint,
  withPointMoved,
  withToggled,
} from "./edits.js";
import { erasableAt, layOut, type Site, STEP } from "./paper.js";
import { draftPicture } from "./picture.js";
import type { Tool } from "./tools.js";
import type { OpenBoard } from "./use-board.js";
import "../../board/board.css";

interface CanvasProps {
  readonly board: OpenBoard;
  readonly tool: Tool;
  /** The element that says how to use the tool. */
  readonly helpId: string;
}

/** The paper, under one button for each point and each free crossing, which has its coordinates in `data-place`. */
export function Canvas({ board, tool, helpId }: CanvasProps): VNode {
  const { draft, paper } = board;
  const layout = useMemo(() => layOut({ draft, paper }), [draft, paper]);
  const { sites, width } = layout;
  const [focused, setFocused] = useState("");
  const cursor = sites.has(focused) ? focused : [...sites.keys()][sites.size >> 1]!;
  // The first end of a line or of a move. It lasts only until the drawing or the tool changes.
  const [started, setStarted] = useState<Site | null>(null);
  useLayoutEffect(() => setStarted(null), [layout, tool]);
  const [lifted, setLifted] = useState<Site | null>(null);

  const edit = ({ place, spot }: Site, update: (draft: BoardDraft) => BoardDraft): void =>
    board.edit((before) => {
      const after = update(before);
      announce(describeSite(after, { place, spot, point: pointAt(after, place) }, width));
      return after;
    });
  const erase = (part: string | Line | undefined): void => {
    if (part === undefined) return;
    board.edit((now) => (typeof part === "string" ? withoutPoint(now, part) : withoutLine(now, part)));
    announce(t(drawWords.erased, { what: [part].flat().join("–") }));
  };
  const canStart = ({ point }: Site): boolean =>
    tool === "lines" || (point !== undefined && (tool === "move" || tool === "points"));
  const finish = (from: Site, to: Site): void => {
    setStarted(null);
    if (tool === "lines") edit(to, (now) => withLineToggled(now, from.place, to.place));
    else if (to.point) toast(t(drawWords.taken));
    else edit(to, (now) => withPointMoved(now, from.point!, to.place));
  };
  const tap = (site: Site): void => {
    if (tool === "erase") erase(site.point);
    else if (tool === "points") edit(site, (now) => withPoint(now, site.place));
    else if (tool !== "lines" && tool !== "move") edit(site, (now) => withToggled(now, tool, site.place));
    else if (site === started) setStarted(null);
    else if (started && (tool === "lines" || !site.point)) finish(started, site);
    else if (canStart(site)) setStarted(site);
  };
  const { carried, listeners } = useDragging(layout, {
    canLift: (key) => canStart(sites.get(key)!),
    onLift: (key) => setLifted(sites.get(key)!),
    onDrop(from, to) {
      if (to === from) tap(sites.get(from)!);
      else if (to !== null) finish(sites.get(from)!, sites.get(to)!);
    },
  });
  const rub = ({ currentTarget, target, clientX, clientY }: TargetedMouseEvent<HTMLElement>): void => {
    if (tool !== "erase" || target !== currentTarget) return;
    const box = currentTarget.getBoundingClientRect();
    erase(erasableAt(layout, [((clientX - box.left) * width) / box.width, ((clientY - box.top) * width) / box.width]));
  };
  const keyDown = (event: KeyboardEvent, key: string): void => {
    if (event.altKey || event.metaKey || event.ctrlKey) return;
    const next = pointAfterKey(layout, key, event.key);
    const buttons = (event.currentTarget as HTMLElement).parentElement!.querySelectorAll("button");
    if (next !== null) buttons[[...sites.keys()].indexOf(next)]!.focus();
    else if (event.key === "Delete" || event.key === "Backspace") erase(sites.get(key)!.point);
    else if (event.key === "Escape") setStarted(null);
    else return;
    event.preventDefault();
  };

  const origin = carried ? lifted : started;
  return (
    <div class="draw-scroll">
      <div class="draw-paper" style={{ "--side": paper.side, "--reach": `${(90 * STEP) / width}%` }}>
        <Svg node={draftPicture(draft, layout, origin && { from: origin.spot, to: carried })} />
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: Delete erases a point, and joining two again erases a line */}
        <div
          class={`hunt-points draw-with-${tool}`}
          role="toolbar"
          aria-label={t(drawWords.paper)}
          aria-describedby={helpId}
          onClick={rub}
          {...listeners}
        >
          {[...sites].map(([key, site]) => (
            <button
              key={key}
              type="button"
              class={site.point && canStart(site) ? "movable" : "reachable"}
              style={{ left: `${(100 * site.spot[0]) / width}%`, top: `${(100 * site.spot[1]) / width}%` }}
              data-place={key}
              data-once={tool === "white" || tool === "black" || tool === "escape" || undefined}
              tabIndex={key === cursor ? 0 : -1}
              aria-label={describeSite(draft, site, width)}
              aria-pressed={site === started || undefined}
              onClick={() => tap(site)}
              onKeyDown={(event) => keyDown(event, key)}
              onFocus={() => setFocused(key)}
            />
          ))}
        </div>
      </div>
    </div>
  );
}

/** All that the picture shows there. */
function describeSite({ white, black, escape: goals, lines }: BoardDraft, site: Site, width: number): string {
  const { point, spot } = site;
  const where = t(drawWords.where, { column: Math.ceil(spot[0] / STEP), row: Math.ceil((width - spot[1]) / STEP) });
  if (!point) return where;
  const joined = lines.filter((line) => line.includes(point)).map(([a, b]) => (a === point ? b : a));
  return [
    t(drawWords.point, { name: point }),
    white.includes(point) && t(huntBoardWords.white),
    black === point && t(huntBoardWords.black),
    goals.includes(point) && t(huntBoardWords.escape),
    joined.length > 0 && t(drawWords.joined, { points: joined.sort(compareNames).join(", ") }),
    where,
  ]
    .filter(Boolean)
    .join("; ");
}
