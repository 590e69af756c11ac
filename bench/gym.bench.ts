import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { python } from "../src/testing/python.js";

console.log(
  "Steps of the Gymnasium environments, with no expert, against a bare JSON echo. It needs `pip install gymnasium`.",
);
const echo = [process.execPath, "--import", "tsx", join(import.meta.dirname, "baselines/echo.ts")];
execFileSync(python ?? "python3", [join(import.meta.dirname, "gym.py"), ...echo], {
  stdio: "inherit",
  env: { ...process.env, PYTHONPATH: join(import.meta.dirname, "../python") },
});
