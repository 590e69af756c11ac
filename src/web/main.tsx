import "./kit/styles/typeface.css";
import "./kit/styles/tokens.css";
import "./kit/styles/base.css";
import "./kit/styles/controls.css";
import { render } from "preact";
import { App } from "./app/app.js";
import { keepRoomInStorage } from "./app/housekeeping.js";
import { keepForOffline } from "./app/offline.js";
import { isBare } from "./kit/router.js";
import { openStorage } from "./kit/store/storage.js";
import { guardAgainstSlips } from "./kit/ui/slips/guard.js";

const draw = (): void => render(<App />, document.getElementById("app")!);

guardAgainstSlips();
// A blog's readers did not come for the whole app.
if (isBare.peek()) draw();
else openStorage().then(draw).then(keepRoomInStorage).then(keepForOffline);
