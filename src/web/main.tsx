import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { App } from "./shell/app.js";
import { keepForOffline } from "./shell/offline.js";

render(<App />, document.getElementById("app")!);
keepForOffline();
