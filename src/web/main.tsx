import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { App } from "./shell/app.js";

render(<App />, document.getElementById("app")!);

// Plain HTTP has no service worker. The page then works as before, only not offline.
navigator.serviceWorker?.register("./sw.js").catch(() => {});
