import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { App } from "./frame/app.js";
import { keepForOffline } from "./frame/offline.js";
import { isBare } from "./shell/router.js";
import { guardAgainstSlips } from "./ui/slips/guard.js";

guardAgainstSlips();
render(<App />, document.getElementById("app")!);
// A blog's readers did not come for the whole app.
if (!isBare.peek()) keepForOffline();
