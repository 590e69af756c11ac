import type { VNode } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { hunt } from "../../../../../i18n/hunt.js";
import { drawHelp, drawWords } from "../../../../../i18n/web/draw.js";
import { shell } from "../../../../../i18n/web/shell.js";
import type { ScreenProps } from "../../../../kit/router.js";
import { t } from "../../../../kit/settings.js";
import { BoardLayout } from "../../../../kit/ui/board-layout.js";
import { TextField } from "../../../../kit/ui/controls.js";
import { Page } from "../../../../kit/ui/page.js";
import { usePageKeys } from "../../../../kit/ui/use-page-keys.js";
import { UndoButtons } from "../../../../kit/undo/buttons.js";
import { Canvas } from "./canvas.js";
import { MoveOptions, PaperSize, PointNames } from "./options.js";
import { Shelf } from "./shelf.js";
import { useDraftStatus } from "./status.js";
import { TOOLS, type Tool, ToolPicker } from "./tools.js";
import { NAME_LENGTH, useBoard } from "./use-board.js";
import { Sharing, Uses } from "./uses.js";
import "./draw.css";

export default function Screen({ query }: ScreenProps): VNode {
  const board = useBoard(query);
  const [tool, setTool] = useState<Tool>("points");
  const helpId = useId();
  const { rules, status, notice } = useDraftStatus(board.draft, <UndoButtons {...board} />);
  usePageKeys(({ key }) => {
    const chosen = TOOLS[Number(key) - 1];
    if (chosen) setTool(chosen);
    return chosen !== undefined;
  });
  // Another board is opened from the foot of the page. A first stroke also changes the address, and must not scroll.
  useEffect(() => {
    if (!document.activeElement?.closest(".board-screenful, input")) scrollTo(0, 0);
  }, [query]);

  return (
    <Page title={t(shell.draw)} board>
      {query.has("id") && board.id === null && <p class="note warning">{t(drawWords.notHere)}</p>}
      <BoardLayout
        size={{ width: board.paper.side, height: board.paper.side }}
        status={status}
        board={<Canvas board={board} tool={tool} helpId={helpId} />}
        actions={
          <>
            <ToolPicker tool={tool} onTool={setTool} />
            <Uses board={board} rules={rules} />
          </>
        }
        answer={
          <>
            {notice}
            <p id={helpId} class="muted small">
              {t(drawHelp[tool])} <span class="keys-help">{t(drawWords.keys)}</span>
            </p>
          </>
        }
      >
        <PaperSize board={board} />
        <section class="card stack">
          <TextField
            label={t(drawWords.name)}
            placeholder={t(hunt.ownGame)}
            maxLength={NAME_LENGTH}
            value={board.name}
            onChange={board.rename}
          />
          <MoveOptions board={board} />
          <PointNames board={board} />
          {rules && <Sharing board={board} rules={rules} />}
        </section>
        <Shelf openId={board.id} />
      </BoardLayout>
    </Page>
  );
}
