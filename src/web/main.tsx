import "./kit/styles/typeface.css";
import "./kit/styles/tokens.css";
import "./kit/styles/base.css";
import "./kit/styles/controls.css";
import "./kit/styles/paper.css";
import { options, render } from "preact";
import { App } from "./app/app.js";
import { keepRoomInStorage } from "./app/housekeeping.js";
import { keepForOffline } from "./app/offline.js";
import { isBare } from "./kit/router.js";
import { hasBellRung } from "./kit/store/local.js";
import { openStorage } from "./kit/store/storage.js";
import { guardAgainstSlips } from "./kit/ui/slips/guard.js";

// Preact would hold effects until after the next paint. A tap or Back could come first, and what was shown go unnoted.
options.requestAnimationFrame = queueMicrotask;

const draw = (): void => render(<App />, document.getElementById("app")!);

guardAgainstSlips();
// A blog's readers did not come for the whole app, and get no archive made for them.
if (!isBare.peek()) openStorage().then(draw).then(keepRoomInStorage).then(keepForOffline);
else if (hasBellRung()) openStorage().then(draw);
else draw();
