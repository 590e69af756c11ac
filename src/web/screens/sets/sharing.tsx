import type { VNode } from "preact";
import { raceWords } from "../../../i18n/web/race.js";
import { setWords as words } from "../../../i18n/web/sets.js";
import { shell } from "../../../i18n/web/shell.js";
import { gallery } from "../../../pictures/gallery.js";
import { svgText } from "../../../pictures/svg.js";
import { RACE_PROBLEMS } from "../../../wire/race.js";
import { shareable } from "../../kit/address.js";
import { href } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { Button } from "../../kit/ui/controls.js";
import { Dialog } from "../../kit/ui/dialog.js";
import { EmbedCode } from "../../kit/ui/embed-code.js";
import { download } from "../../kit/ui/files.js";
import { fitsQrCode, OnlyHereNote, ShareLink } from "../../kit/ui/share.js";
import { SetForRoom, ToRoom } from "../../problems/classwork/set-for-room.js";
import { problemText } from "../../problems/problem.js";
import type { OwnProblem, ProblemSet } from "../../sets/set-file.js";
import { formatSet, problemFile } from "../../sets/set-file.js";
import { packSet } from "../../sets/set-link.js";
import { fileName, setTitle } from "../../sets/words.js";

export function SaveSetButton({ set }: { readonly set: ProblemSet }): VNode {
  return (
    <Button icon="download" onClick={() => download(fileName(set, ".json"), formatSet(set), "application/json")}>
      {t(shell.export)}
    </Button>
  );
}

interface Closable {
  readonly onClose: () => void;
}

/** The link that pupils get. One that no QR code holds comes with the file instead. */
function PupilsLink({ set }: { readonly set: ProblemSet }): VNode {
  const url = shareable(href("solve", { set: packSet(set) }));
  return (
    <>
      <p>{t(words.linkHolds)}</p>
      <ShareLink url={url} />
      {!fitsQrCode(url) && (
        <p class="note warning row" role="status">
          {t(words.tooLarge)} <SaveSetButton set={set} />
        </p>
      )}
      <OnlyHereNote />
    </>
  );
}

export function ShareSetDialog({ set, onClose }: Closable & { readonly set: ProblemSet }): VNode {
  return (
    <Dialog title={t(shell.share)} onClose={onClose}>
      <PupilsLink set={set} />
      <SetForRoom title={setTitle(set)} link={href("solve", { set: packSet(set) })} />
      {set.problems.length <= RACE_PROBLEMS && set.problems.every(({ task }) => task.RaceForm) && (
        <ToRoom
          label={raceWords.startWithSet}
          route="race"
          title={setTitle(set)}
          work={{ problems: set.problems.map(problemFile) }}
        />
      )}
    </Dialog>
  );
}

interface ShareProblemProps extends Closable {
  readonly title: string;
  readonly problem: OwnProblem;
}

export function ShareProblemDialog({ title, problem, onClose }: ShareProblemProps): VNode {
  const alone = { title, problems: [problem] };
  const savePicture = (): void => {
    const figure = { picture: problem.task.svg(problem.given), caption: problemText(problem) };
    download(fileName(alone, ".svg"), svgText(gallery([figure])), "image/svg+xml");
  };
  return (
    <Dialog title={t(words.shareOne)} onClose={onClose}>
      <PupilsLink set={alone} />
      <div class="row">
        <Button icon="download" onClick={savePicture}>
          {t(shell.saveSvg)}
        </Button>
      </div>
      <EmbedCode to={href("embed", { set: packSet(alone) })} />
    </Dialog>
  );
}
