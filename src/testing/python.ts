import { spawnSync } from "node:child_process";

/** Python's command, if there is one. */
export const python = ["python3", "python"].find((name) => spawnSync(name, ["--version"]).status === 0);
if (!python) console.warn("\n*** PYTHON WAS NOT FOUND: the examples in Python are NOT tested. ***\n");
