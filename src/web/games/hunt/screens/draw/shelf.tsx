import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { startPosition } from "../../../../../hunt/position.js";
import { DEFAULT_PRESET, presetRules } from "../../../../../hunt/presets.js";
import { hunt } from "../../../../../i18n/hunt.js";
import { drawWords } from "../../../../../i18n/web/draw.js";
import { href, navigate } from "../../../../kit/router.js";
import { t } from "../../../../kit/settings.js";
import { Button, LinkButton } from "../../../../kit/ui/controls.js";
import { Confirm, Dialog } from "../../../../kit/ui/dialog.js";
import { GamePicker } from "../../game-picker.js";
import { settingQuery } from "../../links.js";
import { deleteBoard, type OwnBoard, ownBoards } from "../../stored.js";

const titleOf = ({ name }: OwnBoard): string => name.trim() || t(hunt.ownGame);

/** The boards drawn in this browser, and the ways to begin another. */
export function Shelf({ openId }: { readonly openId: string | null }): VNode {
  const [copying, setCopying] = useState(false);
  const [doomed, setDoomed] = useState<OwnBoard | null>(null);
  const boards = ownBoards();
  const remove = ({ id }: OwnBoard): void => {
    if (id === openId) navigate(href("draw"), { replace: true });
    deleteBoard(id);
  };
  return (
    <section class="card stack">
      <h2>{t(drawWords.mine)}</h2>
      {boards.length === 0 && <p class="muted small">{t(drawWords.noneYet)}</p>}
      {boards.length > 0 && (
        <ul class="draw-shelf">
          {boards.map((board) => (
            <li key={board.id}>
              <a href={href("draw", { id: board.id })} aria-current={board.id === openId || undefined}>
                {titleOf(board)}
              </a>
              <small class="muted">{t(drawWords.points, { count: Object.keys(board.draft.points).length })}</small>
              <Button
                kind="quiet"
                icon="trash"
                label={t(drawWords.deleteNamed, { name: titleOf(board) })}
                onClick={() => setDoomed(board)}
              />
            </li>
          ))}
        </ul>
      )}
      <div class="row">
        <LinkButton icon="plus" href={href("draw")}>
          {t(drawWords.blank)}
        </LinkButton>
        <Button icon="copy" onClick={() => setCopying(true)}>
          {t(drawWords.startFrom)}
        </Button>
      </div>
      {copying && <CopyDialog onClose={() => setCopying(false)} />}
      {doomed && (
        <Confirm
          title={t(drawWords.reallyDelete, { name: titleOf(doomed) })}
          action={t(drawWords.delete)}
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(null)}
        >
          <p>{t(drawWords.gamesStay)}</p>
        </Confirm>
      )}
    </section>
  );
}

function CopyDialog({ onClose }: { readonly onClose: () => void }): VNode {
  const [rules, setRules] = useState(presetRules());
  const open = (): void => {
    const { game = DEFAULT_PRESET } = settingQuery({ rules, start: startPosition(rules) });
    onClose();
    navigate(href("draw", { game }));
  };
  return (
    <Dialog title={t(drawWords.startFrom)} onClose={onClose}>
      <GamePicker value={rules} onChange={setRules} drawing={false} />
      <Button kind="primary" onClick={open}>
        {t(drawWords.openCopy)}
      </Button>
    </Dialog>
  );
}
