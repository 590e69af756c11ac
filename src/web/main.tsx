import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { App } from "./frame/app.js";
import { keepForOffline } from "./frame/offline.js";
import { guardAgainstSlips } from "./ui/slips/guard.js";

guardAgainstSlips();
render(<App />, document.getElementById("app")!);
keepForOffline();
