import type { VNode } from "preact";
import { startPosition } from "../../../../../hunt/position.js";
import type { Rules } from "../../../../../hunt/rules.js";
import { drawWords } from "../../../../../i18n/web/draw.js";
import { shell } from "../../../../../i18n/web/shell.js";
import { href, navigate } from "../../../../kit/router.js";
import { t } from "../../../../kit/settings.js";
import { Button } from "../../../../kit/ui/controls.js";
import { download } from "../../../../kit/ui/files.js";
import { toast } from "../../../../kit/ui/notices.js";
import { ShareButton } from "../../../../kit/ui/share-button.js";
import { HuntPicture } from "../../board/picture.js";
import { lastRules } from "../../choices.js";
import type { OpenBoard } from "./use-board.js";

/** One key a line, which a person can still read and change. */
function gameFileText(rules: Rules): string {
  const lines = Object.entries(rules).map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
  return `{\n${lines.join(",\n")}\n}\n`;
}

/** Where a board can go once it has `rules`. */
export function Uses({ board, rules }: { readonly board: OpenBoard; readonly rules: Rules | null }): VNode {
  const game = JSON.stringify(rules);
  const open = (screen: string): void => {
    board.adopt();
    if (screen === "hunt") lastRules.value = rules!;
    navigate(href(screen, screen === "hunt" ? { drawn: "yes" } : { game }));
  };
  return (
    <>
      <Button kind="primary" disabled={!rules} onClick={() => open("hunt")}>
        {t(drawWords.play)}
      </Button>
      <Button disabled={!rules} onClick={() => open("explorer")}>
        {t(shell.explorer)}
      </Button>
      <Button disabled={!rules} onClick={() => open("online")}>
        {t(shell.online)}
      </Button>
    </>
  );
}

export function Sharing({ board, rules }: { readonly board: OpenBoard; readonly rules: Rules }): VNode {
  const game = JSON.stringify(rules);
  const name = board.name.trim() || undefined;
  const file = name?.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "board";
  const save = (): void => {
    download(`${file}.json`, gameFileText(rules), "application/json");
    toast(t(drawWords.saved, { command: `kletka hunt solve --game ${file}.json` }));
  };
  return (
    <div class="row">
      <ShareButton
        to={href("draw", { game, name })}
        name={file}
        picture={<HuntPicture board={rules} pieces={startPosition(rules)} />}
      />
      <Button kind="quiet" icon="download" once onClick={save}>
        {t(shell.export)}
      </Button>
    </div>
  );
}
