import { chmodSync, rmSync } from "node:fs";
import { join } from "node:path";
import { root, runNode } from "./run.js";

runNode(["scripts/build-wasm.js"]);
rmSync(join(root, "dist"), { recursive: true, force: true });
runNode(["node_modules/typescript/bin/tsc", "-p", "tsconfig.build.json"]);
chmodSync(join(root, "dist/cli/main.js"), 0o755);
runNode(["scripts/bundle-command.js"]);
runNode(["node_modules/vite/bin/vite.js", "build", "--logLevel", "warn"]);
runNode(["scripts/build-single.js"]);
