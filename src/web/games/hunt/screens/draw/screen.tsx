import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { hunt } from "../../../../../i18n/hunt.js";
import { drawWords } from "../../../../../i18n/web/draw.js";
import { playWords } from "../../../../../i18n/web/play.js";
import { shell } from "../../../../../i18n/web/shell.js";
import type { ScreenProps } from "../../../../kit/router.js";
import { t } from "../../../../kit/settings.js";
import { Button, TextField } from "../../../../kit/ui/controls.js";
import { Page } from "../../../../kit/ui/page.js";
import { Canvas } from "./canvas.js";
import { MoveOptions, PaperSize, PointNames } from "./options.js";
import { Shelf } from "./shelf.js";
import { useDraftStatus } from "./status.js";
import { TOOLS, type Tool, ToolPicker } from "./tools.js";
import { NAME_LENGTH, type OpenBoard, useBoard } from "./use-board.js";
import { Uses } from "./uses.js";
import "./draw.css";

export default function Screen({ query }: ScreenProps): VNode {
  const board = useBoard(query);
  const [tool, setTool] = useState<Tool>("points");
  const { rules, status, notice } = useDraftStatus(board.draft);
  useShortcuts(board, setTool);
  // Another board is opened from the foot of the page. A first stroke also changes the address, and must not scroll.
  useLayoutEffect(() => {
    if (!document.activeElement?.closest(".draw-desk, input")) scrollTo(0, 0);
  }, [query]);

  const steps = (
    <>
      <Button icon="undo" label={t(playWords.undo)} aria-disabled={!board.canUndo} onClick={board.undo} />
      <Button icon="redo" label={t(drawWords.redo)} aria-disabled={!board.canRedo} onClick={board.redo} />
    </>
  );
  return (
    <Page title={t(shell.draw)} actions={steps}>
      {query.has("id") && board.id === null && <p class="note warning">{t(drawWords.notHere)}</p>}
      <div class="split">
        <div class="draw-desk">
          {status}
          <ToolPicker tool={tool} onTool={setTool} />
          <Canvas board={board} tool={tool} />
          <PaperSize board={board} />
        </div>
        <div class="stack">
          <section class="card stack">
            <Uses board={board} rules={rules} />
            <TextField
              label={t(drawWords.name)}
              placeholder={t(hunt.ownGame)}
              maxLength={NAME_LENGTH}
              value={board.name}
              onChange={board.rename}
            />
            <MoveOptions board={board} />
            <PointNames board={board} />
          </section>
          {notice}
          <Shelf openId={board.id} />
        </div>
      </div>
    </Page>
  );
}

/** In a Russian layout, Z and Y are found by their place on the keyboard. */
function useShortcuts({ undo, redo }: OpenBoard, setTool: (tool: Tool) => void): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const { target, code, key, ctrlKey, metaKey, shiftKey, altKey } = event;
      if (altKey || (target as Element).closest("input:read-write, textarea, select, dialog")) return;
      const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
      const tool = TOOLS[Number(key) - 1];
      const isCommand = ctrlKey || metaKey;
      if (isCommand && (letter === "Z" || letter === "Y")) (letter === "Y" || shiftKey ? redo : undo)();
      else if (!isCommand && tool) setTool(tool);
      else return;
      event.preventDefault();
    };
    document.addEventListener("keydown", listen);
    return () => document.removeEventListener("keydown", listen);
  });
}
